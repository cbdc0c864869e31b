"""Changing one thing around the solution, to see whether that repairs it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Self

from algorithms.probes.evidence import SAMPLE, ProblemEvidence, Suspicion, nearly_all
from algorithms.running import RunningBench
from algorithms.specs.intervals import Queries
from algorithms.specs.kind import Change
from algorithms.trial import ProblemTrial
from drills.core.solution import Solution
from drills.core.spec import Arguments, replaced

KEYS: tuple[Callable[[Any], Any], ...] = (
    lambda item: item,
    lambda item: item[::-1] if isinstance(item, list | tuple) else item,
)


def fails_after(bench: RunningBench, first: Arguments, second: Arguments) -> ProblemTrial | None:
    """Return the second call's failure, if it fails only when it follows the first."""
    solution = bench.load(bench.source)
    bench.probe(first, on=solution)
    trial = bench.probe(second, on=solution)
    return trial if trial.failed and passes_when_fresh(bench, trial) else None


def passes_when_fresh(bench: RunningBench, trial: ProblemTrial) -> bool:
    return bench.has_time and not _again(bench, trial, bench.load(bench.source)).failed


def queries_interfere(evidence: ProblemEvidence) -> Suspicion | None:
    """Each query is answered rightly alone, and wrongly after others."""
    bench = evidence.bench
    if not isinstance(bench.cases.kinds[-1], Queries):
        return None

    def right_alone(trial: ProblemTrial) -> bool:
        *table, queries = trial.arguments
        if not isinstance(trial.got, list) or len(trial.got) != len(queries):
            return False
        return bench.has_time and not any(bench.probe((*table, [one])).failed for one in queries)

    return (
        Suspicion("stale-state", right_alone) if nearly_all(evidence.telling, right_alone) else None
    )


def sorted_input_repairs(evidence: ProblemEvidence) -> Suspicion | None:
    """Sorting must leave the answer as it was, or it would be another question."""
    bench = evidence.bench
    if not evidence.ordinary_failures:
        return None  # sorting also settles ties, which would hide a mistake about duplicates

    def repaired(place: int, order: Change, trial: ProblemTrial) -> bool:
        arguments = replaced(trial.arguments, place, order(trial.arguments[place]))
        if not bench.has_time or bench.cases.fault(arguments):
            return False
        again = bench.probe(arguments)
        return not again.failed and again.gave(trial.expected)

    def same_question(place: int, order: Change, trial: ProblemTrial) -> bool:
        arguments = replaced(trial.arguments, place, order(trial.arguments[place]))
        if bench.cases.fault(arguments):
            return True
        return not bench.cases.mismatch(bench.answer(arguments), trial.expected)

    for place, kind in enumerate(bench.cases.kinds):
        for order in kind.orders():
            test, harmless = partial(repaired, place, order), partial(same_question, place, order)
            if nearly_all(evidence.telling, test, 0.95) and nearly_all(evidence.short, harmless, 1):
                return Suspicion("unsorted", test)
    return None


def other_key_repairs(evidence: ProblemEvidence) -> Suspicion | None:
    """Run the solution with its `sorted`, and its arguments' `sort`, held to another key."""
    bench = evidence.bench

    def repaired(solution: Solution, trial: ProblemTrial) -> bool:
        return bench.has_time and not _again(bench, trial, solution).failed

    for key in KEYS if "sort" in bench.source else ():
        if not bench.has_time:
            break
        test = partial(repaired, _held_to(key, bench))
        # Any reshuffle repairs some inputs by luck, so the new key must leave nothing wrong.
        if nearly_all(evidence.failures[:SAMPLE], test, 1) and nearly_all(evidence.short, test, 1):
            return Suspicion("sort-key", test)
    return None


def _held_to(key: Callable[[Any], Any], bench: RunningBench) -> Solution:
    class Held(list[Any]):
        def sort(self, **_: Any) -> None:
            super().sort(key=key)

        def __add__(self, other: list[Any]) -> Self:
            return type(self)([*self, *other])

    def held_sorted(items: Iterable[Any], **_: Any) -> list[Any]:
        return sorted(items, key=key)

    solution = bench.load(bench.source, {"sorted": held_sorted})

    def call(*arguments: Any) -> Any:
        return solution.function(*(Held(a) if isinstance(a, list) else a for a in arguments))

    return replace(solution, function=call)


def _again(bench: RunningBench, trial: ProblemTrial, solution: Solution) -> ProblemTrial:
    return bench.again(trial.target, solution)
