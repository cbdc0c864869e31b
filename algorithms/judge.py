"""The verdict on a problem. These entry points run in the harness's child process."""

from collections.abc import Sequence
from pathlib import Path

from algorithms import leetcode, report
from algorithms.bench import SHORT, Bench, Trial, copy
from algorithms.probes.diagnose import diagnose
from algorithms.problem import load_problem
from algorithms.results import plain
from algorithms.specs.cases import length
from algorithms.specs.groups import EXTREME, REPLAYED, Group, groups
from algorithms.specs.typed import read_input
from drills.core.errors import BrokenContent
from drills.core.exercise import load_exercise
from drills.core.verdict import Status, Verdict

VOCABULARY = Path(__file__).with_name("mistakes.toml")
FAILURES_PER_GROUP = 8
GROUP_S = 0.5
CHECKING_S = 3.0
# A right solution may walk the number line 200 times. Past this it is let off, not failed.
EXTREME_S = 0.4
# The next input may be twice as long as the last, and the solution cubic.
GROWTH = 10


def grade(folder: Path, source: str, seed: int, replays: Sequence[str] = ()) -> Verdict:
    """Judge a solution against the brute force. `replays` are inputs that caught it before."""
    exercise = load_exercise(folder)
    bench = Bench(load_problem(exercise), source)
    notes = tuple(bench.solution.notes)
    every = groups(bench.problem, seed, replays)
    failures: list[Trial] = []
    passed, hurried = 0, False
    for group in every:
        found, finished = _try_group(bench, group)
        hurried |= not finished
        failures += found
        passed += not found
        if bench.has_hung:
            break
    if not failures:
        if hurried:
            notes += ("Your code is slow, so some inputs were left out to save time.",)
        return Verdict("pass", notes=notes, groups_passed=passed, groups=len(every))
    if all(trial.raised and trial.raised.kind == "NotImplementedError" for trial in failures):
        summary = "The function is not written yet: it raises NotImplementedError."
        return Verdict("fail", summary, (), report.example(failures[0]), notes, passed, len(every))
    diagnosis = diagnose(bench, failures)
    findings = [exercise.finding(code, VOCABULARY) for code in diagnosis.codes]
    if diagnosis.wording:
        findings[0] = diagnosis.wording
    return Verdict(
        _status(diagnosis.witness),
        report.summary(diagnosis.witness),
        tuple(findings),
        report.example(diagnosis.witness),
        notes + diagnosis.notes,
        passed,
        len(every),
    )


def try_input(folder: Path, source: str, text: str) -> Verdict:
    """Run a solution and the reference side by side, on arguments that the learner typed."""
    exercise = load_exercise(folder)
    problem = load_problem(exercise)
    arguments = read_input(problem, text)
    reference = leetcode.load(exercise, exercise.reference).call(*copy(arguments))
    if reference.raised:
        raise BrokenContent(f"{folder / 'reference.py'} fails on this input: {reference.raised}.")
    bench = Bench(problem, source)
    trial = bench.compare(arguments, plain(reference.value, sets=True), "your input")
    summary = report.summary(trial) if trial.failed else "Your result agrees with the reference."
    return Verdict(_status(trial), summary, (), report.example(trial), tuple(bench.solution.notes))


def _try_group(bench: Bench, group: Group) -> tuple[list[Trial], bool]:
    """Return the failures, and whether time sufficed: a slow solution is given fewer inputs."""
    found: list[Trial] = []
    end = bench.elapsed + GROUP_S
    for count, (label, arguments) in enumerate(group):
        before = bench.elapsed
        # A long replay may have come from the limits.
        may_run_out = label == EXTREME or (label == REPLAYED and length(arguments) > SHORT)
        if not may_run_out:
            trial = bench.run(arguments, label)
        elif before < CHECKING_S and (brief := bench.run_within(arguments, label, EXTREME_S)):
            trial = brief
        else:
            return found, False
        if trial.failed:
            found.append(trial)
        if trial.hung or len(found) == FAILURES_PER_GROUP:
            break
        # A first call may be slow only because it imports something.
        now = bench.elapsed
        if now > CHECKING_S or (
            count and (now > end or now + GROWTH * (now - before) > CHECKING_S)
        ):
            return found, False
    return found, True


def _status(trial: Trial) -> Status:
    return "timeout" if trial.hung else "fail" if trial.failed else "pass"
