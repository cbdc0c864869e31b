"""The grader's two entry points, for every kind of exercise. They run in the child process."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from drills.core import crashes, report
from drills.core.bench import Bench, open_bench
from drills.core.errors import BrokenContent
from drills.core.trial import Diagnosis, Trial
from drills.core.verdict import Halt, Verdict

Progress = Callable[[float], None]
# The trials of each group that has inputs. A group that a hang left unreached has none.
Results = list[list[Trial]]


def grade(
    folder: Path,
    source: str,
    seed: int,
    replays: Sequence[str] = (),
    earlier: Mapping[str, str] = {},
    progress: Progress | None = None,
    hurried: bool = False,
) -> Verdict:
    """`replays` are inputs that caught the learner before, and `earlier` their passed files."""
    try:
        bench = open_bench(folder, source, earlier)
    except Halt:
        if not earlier:
            raise
        # This raises again unless an earlier file was at fault, as a slow demo in one can be.
        bench = open_bench(folder, source)
        bench.notes.append("Your earlier drills did not load, so the references stood in.")
    bench.hurried = hurried
    results = _try_all(bench, seed, replays, progress)
    if _failures(results) and bench.earlier.yours:
        plain = open_bench(folder, source)
        alone = _try_all(plain, seed, replays, None)
        if not _failures(alone):
            return _blame(bench, results, earlier)
        # Code may lean on something that only the learner's own earlier file offers.
        if _crashes(alone) <= _crashes(results):
            return _verdict(plain, alone)
    return _verdict(bench, results)


def try_input(folder: Path, source: str, text: str, earlier: Mapping[str, str] = {}) -> Verdict:
    return open_bench(folder, source, earlier).own_input(text)


def _try_all(
    bench: Bench[Any, Any], seed: int, replays: Sequence[str], progress: Progress | None
) -> Results:
    groups = list(bench.groups(seed, replays))
    results: Results = []
    for done, group in enumerate(groups, 1):
        if trials := bench.try_group(group):
            results.append(trials)
            if trials[-1].hung:
                return results + [[] for _ in groups[done:]]
        if progress:
            progress(done / len(groups))
    if not results:
        path = bench.exercise.folder / "cases.py"
        raise BrokenContent(f"{path}: add a case; no random input keeps the rule.")
    return results


def _verdict(bench: Bench[Any, Any], results: Results) -> Verdict:
    failures = _failures(results)
    if not failures:
        notes = (*bench.solution.notes, *bench.notes)
        return Verdict("pass", notes=notes, groups_passed=len(results), groups=len(results))
    accidents = [trial for trial in failures if crashes.is_accident(trial.outcome.error_type)]
    if accidents:
        error = accidents[0].outcome.error_type
        notes = tuple(crashes.accident_notes(error, bench.source))
        return replace(_failed(bench, results, Diagnosis((), accidents[0], notes)), excused=True)
    bench.start_diagnosis()
    diagnosis = bench.diagnose([trial for trials in results for trial in trials])
    verdict = _failed(bench, results, diagnosis)
    if other := diagnosis.convention:
        summary = f"A different convention, not a mistake: {other.title}. {other.advice}"
        return replace(verdict, summary=summary, findings=(), excused=True)
    return verdict


def _failed(bench: Bench[Any, Any], results: Results, diagnosis: Diagnosis[Any]) -> Verdict:
    witness = diagnosis.witness
    return Verdict(
        report.status(witness),
        bench.summary(witness),
        diagnosis.findings,
        bench.example(witness),
        (*bench.solution.notes, *diagnosis.notes, *bench.notes_on(witness)),
        sum(bool(trials) and all(trial.passed for trial in trials) for trials in results),
        len(results),
    )


def _blame(bench: Bench[Any, Any], results: Results, earlier: Mapping[str, str]) -> Verdict:
    """The solution is right with the references, so one of the learner's earlier files is not."""
    witness = _failures(results)[0]

    def fails_with(name: str) -> bool:
        try:
            other = open_bench(bench.exercise.folder, bench.source, {name: earlier[name]})
        except Halt:
            return True
        return not other.run(other.target(witness.arguments)).passed

    used = bench.earlier.yours
    name = next(filter(fails_with, used), used[0])
    summary = (
        f"The fault is in your earlier {name}, not in this file, which passes with the "
        f"reference in its place. This input may ask more of {name} than its own drill did: "
        "mend it, and pass it again."
    )
    verdict = _failed(bench, results, Diagnosis((), witness))
    return replace(verdict, status="fail", summary=summary, blamed=name, excused=True)


def _failures(results: Results) -> list[Trial]:
    return [trial for trials in results for trial in trials if not trial.passed]


def _crashes(results: Results) -> int:
    return sum(bool(trial.error) for trial in _failures(results))
