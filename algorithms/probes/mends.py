"""Naming a fault by the sort of edit that mends the learner's own code on every input."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from algorithms.probes.evidence import ProblemEvidence, Suspicion
from algorithms.probes.remedies import Remedy, remedies, tie_remedies, zero_remedies
from algorithms.probes.symptoms import wording
from drills.core.clock import CLOCK
from drills.core.edits.catalog import slips
from drills.core.edits.code import Code
from drills.core.edits.edit import Change
from drills.core.mending import first_that_mends
from drills.core.solution import Solution

SEARCH_S = 0.4
SHORT_LIMIT_S, LONG_LIMIT_S = 0.006, 0.25
SLIPS = {
    Change.COMPARISON: "wrong-condition",
    Change.CONDITION: "wrong-condition",
    Change.OFF_BY_ONE: "off-by-one",
    Change.OPERATOR: "wrong-value",
    Change.CONSTANT: "wrong-value",
    Change.VARIABLE: "wrong-value",
    Change.CALL: "wrong-value",
    Change.ORDER: "wrong-value",
    Change.PLACE: "misplaced-step",
    Change.FLOW: "misplaced-step",
    Change.EXTRA: "misplaced-step",
}


def known_remedy(evidence: ProblemEvidence) -> Suspicion | None:
    return _first_that_mends(evidence, remedies(Code(evidence.bench.solution.source)))


def cause_of_zero(evidence: ProblemEvidence) -> Suspicion | None:
    """Failures that all hold a 0 come as often from a loop that starts at 1 as from `if value`."""
    return _first_that_mends(evidence, zero_remedies(Code(evidence.bench.solution.source)))


def wrong_at_a_tie(evidence: ProblemEvidence) -> Suspicion | None:
    return _first_that_mends(evidence, tie_remedies(Code(evidence.bench.solution.source)))


def one_slip(evidence: ProblemEvidence) -> Suspicion | None:
    return _first_that_mends(evidence, _slips(Code(evidence.bench.solution.source)))


def _slips(file: Code) -> Iterator[Remedy]:
    for edit in slips(file):
        if code := SLIPS.get(edit.change):
            yield Remedy(code, edit.source, "spare-step" if edit.change is Change.EXTRA else "")


def _first_that_mends(evidence: ProblemEvidence, candidates: Iterable[Remedy]) -> Suspicion | None:
    bench, end = evidence.bench, CLOCK.now() + SEARCH_S
    short = sorted(evidence.short, key=lambda trial: trial.passed)
    longer = [trial for trial in evidence.trials if trial.failed and not trial.ran_out]

    def passes(mended: Solution) -> bool:
        runs = chain(
            (bench.run(trial.target, mended, SHORT_LIMIT_S) for trial in short),
            (bench.run(t.target, mended, LONG_LIMIT_S) for t in longer if not t.is_empty),
        )
        return all(trial.passed for trial in runs)

    in_time = takewhile(lambda _: CLOCK.now() <= end, candidates if evidence.failures else ())
    if remedy := first_that_mends(bench, in_time, passes):
        words = wording(remedy.code, remedy.symptom) if remedy.symptom else None
        return Suspicion(remedy.code, wording=words)
    return None
