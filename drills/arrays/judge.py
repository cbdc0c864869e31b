"""The drill grader's two entry points. They run in the harness's child process."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path

import numpy as np

from drills.arrays import display
from drills.arrays.bench import Bench
from drills.arrays.crashes import explain
from drills.arrays.diagnose import diagnose
from drills.arrays.inputs import Case, fresh_cases, named_cases, standard_cases, typed_input
from drills.arrays.trial import Trial
from drills.core.errors import BrokenContent
from drills.core.verdict import Verdict

VOCABULARY = Path(__file__).parents[1] / "mistakes.toml"
WRAPPED = "A (C,) input came back as (1, C). That passes here, but most callers expect (C,)."


@np.errstate(all="ignore")  # nan and inf are everyday results here
def grade(folder: Path, source: str, seed: int, replays: Sequence[str] = ()) -> Verdict:
    """Grade `source` on the drill in `folder`. `replays` are inputs that caught it before."""
    bench = Bench(folder, source)
    named = named_cases(bench.drill, bench.cases_file)
    fixed = [bench.run(bench.target(arguments, label)) for label, arguments in named]
    fixed += _while_time_lasts(bench, standard_cases(bench.drill))
    trials = fixed + _while_time_lasts(bench, fresh_cases(bench.drill, seed, replays))
    if not trials:
        raise BrokenContent(f"{bench.cases_file}: add a case; no random input keeps the rule.")
    groups = {trial.target.label for trial in trials}
    failed = {trial.target.label for trial in trials if not trial.passed}
    if not failed:
        notes = _notes(bench, trials)
        return Verdict("pass", notes=notes, groups_passed=len(groups), groups=len(groups))
    # Resting the diagnosis on the fixed inputs, where they suffice, keeps the seed out of it.
    bench.trials = trials if all(trial.passed for trial in fixed) else fixed
    unwritten = all(trial.error == "NotImplementedError" for trial in trials)
    codes, shown = ([], trials[0]) if unwritten else diagnose(bench)
    return Verdict(
        "fail",
        display.summary(shown),
        tuple(bench.exercise.finding(code, VOCABULARY) for code in codes),
        display.example(shown),
        (*bench.solution.notes, *_about_the_call(shown)),
        len(groups - failed),
        len(groups),
    )


@np.errstate(all="ignore")
def try_input(folder: Path, source: str, text: str) -> Verdict:
    """Call `source` on the learner's own input, beside the reference solution."""
    bench = Bench(folder, source)
    arguments = typed_input(bench.drill, text)
    trial = bench.run(bench.target(arguments, "your input"))
    example = display.example(trial, bench.target(arguments, by=bench.reference))
    notes = (*_notes(bench, [trial]), *_about_the_call(trial))
    if not trial.passed:
        return Verdict("fail", display.summary(trial), example=example, notes=notes)
    return Verdict("pass", "Your result agrees with the reference.", example=example, notes=notes)


def _while_time_lasts(bench: Bench, cases: Iterable[Case]) -> list[Trial]:
    """Half of the time is kept back for the diagnosis."""
    in_time = takewhile(lambda _: bench.has_time(share=0.5), cases)
    return [bench.run(bench.target(arguments, label)) for label, arguments in in_time]


def _notes(bench: Bench, trials: Sequence[Trial]) -> tuple[str, ...]:
    wrapped = [WRAPPED] if any(trial.wrapped for trial in trials) else []
    return (*bench.solution.notes, *wrapped)


def _about_the_call(trial: Trial) -> list[str]:
    notes = [f"NumPy warned on this call: {'; '.join(trial.warned[:3])}."] if trial.warned else []
    raised = None if trial.right else trial.outcome.raised
    return [*notes, *explain(raised)] if raised else notes
