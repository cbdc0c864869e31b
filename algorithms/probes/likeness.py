"""What the wrong results look like: the right ones bent in a known way, or a known solution's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from algorithms.probes.edges import CODES, edge_suspicion
from algorithms.probes.evidence import (
    SAMPLE,
    ProblemEvidence,
    Suspicion,
    Test,
    if_usual,
    nearly_all,
)
from algorithms.probes.symptoms import wording
from algorithms.running import RunningBench
from algorithms.specs.answers import in_order, misfit, unordered
from algorithms.specs.intervals import Queries
from algorithms.specs.kind import Change, Kind, Trait
from algorithms.specs.trees import Tree
from algorithms.trial import ProblemTrial
from drills.core.spec import Arguments, replaced

FEWEST_MATCHES = 5
MOST_DECIMALS = 9


def known_solution(evidence: ProblemEvidence) -> Suspicion | None:
    """The solution fails where a known wrong one does, in the same way, and nowhere else."""
    if not (twin := evidence.bench.twin(evidence.short)):
        return None
    code = twin.mistake
    on_edge = code in CODES and code not in ("off-by-one", "one-branch", "rows-and-columns")
    # Not every kind of argument can show every edge, and then no example would shrink.
    if on_edge and any(map((edge := edge_suspicion(code)).shows, evidence.trials)):
        return replace(edge, twin=twin)
    return Suspicion(code, twin=twin)


def wrong_type(evidence: ProblemEvidence) -> Suspicion | None:
    def mistyped(trial: ProblemTrial) -> bool:
        return not trial.raised and misfit(trial.got, trial.expected) is not None

    return if_usual(evidence, "wrong-return", mistyped) if evidence.ordinary_failures else None


def input_handed_back(evidence: ProblemEvidence) -> Suspicion | None:
    def unchanged(trial: ProblemTrial) -> bool:
        return trial.gave(trial.arguments[0])

    if evidence.bench.cases.changes or not nearly_all(evidence.short, unchanged, 1):
        return None
    return Suspicion("wrong-return", wording=wording("wrong-return", "handed-back"))


def rounded(evidence: ProblemEvidence) -> Suspicion | None:
    """Every wrong result is the answer, cut to one number of decimals."""

    def cut_to(decimals: int, trial: ProblemTrial) -> bool:
        got, expected = trial.got, trial.expected
        if not (isinstance(got, float) and isinstance(expected, float)):
            return False
        return round(got, decimals) == got and abs(got - expected) < 10**-decimals

    for decimals in range(1, MOST_DECIMALS):
        if nearly_all(evidence.failures, partial(cut_to, decimals), 1):
            words = wording("wrong-return", "rounded")
            return Suspicion("wrong-return", partial(cut_to, decimals), words)
    return None


def wrong_order(evidence: ProblemEvidence) -> Suspicion | None:
    shuffled = _on_lists(lambda got, expected: in_order(got) == in_order(expected))
    backwards = _on_lists(lambda got, expected: got[::-1] == expected)
    cases = evidence.bench.cases
    if isinstance(cases.kinds[0], Tree) and cases.returns is None:
        within_rows = _on_lists(lambda got, expected: not unordered(got, expected, True, 0))
        return if_usual(evidence, "visit-order", within_rows)
    if cases.has_calls or not nearly_all(evidence.telling, shuffled):
        return None
    if nearly_all(evidence.failures, backwards, 1):
        return Suspicion("unsorted", backwards, wording("unsorted", "backwards"))
    return Suspicion("unsorted", shuffled, wording("unsorted", "out-of-order"))


def last_missing(evidence: ProblemEvidence) -> Suspicion | None:
    def cut_short(trial: ProblemTrial) -> bool:
        return type(trial.expected) is list and trial.gave(trial.expected[:-1])

    # Where the answer has one item, losing the last cannot be told from finding nothing.
    has_others = any(isinstance(trial.got, list) and trial.got for trial in evidence.failures)
    unfinished = _on_lists(lambda got, expected: len(got) > 1 and got[:-1] == expected[:-1])
    return (
        (if_usual(evidence, "dropped-last", cut_short) if has_others else None)
        or if_usual(evidence, "dropped-last", unfinished)
        or _answers_another_input(evidence, "dropped-last", lambda kind: kind.without_last())
    )


def one_step_out(evidence: ProblemEvidence) -> Suspicion | None:
    def out_of_range(trial: ProblemTrial) -> bool:
        return trial.raised is not None and trial.raised.kind == "IndexError"

    def differs_by(step: int, trial: ProblemTrial) -> bool:
        return type(trial.expected) is int and trial.gave(trial.expected + step)

    tests: list[Test] = [
        out_of_range,
        _on_lists(lambda got, expected: len(got) > 1 and got[1:] == expected[:-1]),
        _on_lists(lambda got, expected: len(got) > 1 and got[:-1] == expected[1:]),
    ]
    for test in tests:
        if suspicion := if_usual(evidence, "off-by-one", test):
            return suspicion
    # Any result that is slightly wrong is often one out, so these must hold without exception.
    failures = [trial for trial in evidence.trials if trial.failed and not trial.raised]
    at_an_end = _on_lists(
        lambda got, expected: expected in (got[1:], got[:-1]) or got == expected[1:]
    )
    ordered = [at_an_end] * (not evidence.bench.cases.any_order)
    tests = [partial(differs_by, 1), partial(differs_by, -1), *ordered]
    for test in tests:
        if nearly_all(failures, test, 1):
            return Suspicion("off-by-one", test)
    return _answers_another_input(evidence, "off-by-one", lambda kind: kind.nudges())


def neighbouring_query(evidence: ProblemEvidence) -> Suspicion | None:
    """Only some queries go wrong, and each of those gets the answer to a range one step away."""
    bench, kind = evidence.bench, evidence.bench.cases.kinds[-1]
    if not isinstance(kind, Queries):
        return None
    place = len(bench.cases.kinds) - 1

    def near_miss(trial: ProblemTrial) -> bool:
        return any(_matches(bench, place, change, trial) for change in kind.nudges())

    alone = [trial for trial in evidence.failures if len(trial.arguments[place]) == 1]
    return Suspicion("off-by-one", near_miss) if nearly_all(alone, near_miss, 0.7) else None


def _answers_another_input(
    evidence: ProblemEvidence, code: str, changes: Callable[[Kind], Sequence[Change]]
) -> Suspicion | None:
    """The results are the right ones for inputs that were all changed in one way."""
    bench, failures = evidence.bench, evidence.telling
    # A lone "nothing found", such as -1 or [], is the answer to almost any changed input.
    results = {repr(trial.got) for trial in evidence.failures}
    if results in ({"-1"}, {"[]"}):
        return None

    for place, kind in enumerate(bench.cases.kinds):
        for change in changes(kind):
            legal = partial(_changed, place, change)
            matches = partial(_matches, bench, place, change)
            usable = list(filter(legal, failures))
            enough = len(usable) >= max(FEWEST_MATCHES, len(failures) // 4)
            # A change that would alter the passing inputs' answers too explains nothing.
            if enough and nearly_all(usable, matches):
                others = [trial for trial in evidence.short[:SAMPLE] if not trial.failed]
                if nearly_all([*usable, *filter(legal, others)], matches, 0.75):
                    return Suspicion(code, matches)
    return None


def _changed(place: int, change: Change, trial: ProblemTrial) -> Arguments | None:
    """The trial's input with one argument changed, if the contract allows the result."""
    if Trait.EMPTY in trial.traits:
        return None
    arguments = replaced(trial.arguments, place, change(trial.arguments[place]))
    return None if trial.cases.fault(arguments) else arguments


def _matches(bench: RunningBench, place: int, change: Change, trial: ProblemTrial) -> bool:
    arguments = _changed(place, change, trial)
    return arguments is not None and trial.gave(bench.answer(arguments))


def _on_lists(related: Callable[[list[Any], list[Any]], bool]) -> Test:
    return lambda trial: (
        isinstance(trial.got, list)
        and type(trial.expected) is list
        and not isinstance(trial.cases.returns, Tree)
        and related(trial.got, trial.expected)
    )
