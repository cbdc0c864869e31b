"""Counting a solution's steps at doubling sizes. The same code always gives the same counts."""

import builtins
from dataclasses import dataclass, field
from typing import Any

from algorithms.complexity.fit import CLASSES, classify
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.meter import MOST_TICKS, Exhausted, Site
from algorithms.complexity.subject import Subject
from algorithms.problem import Shape
from drills.harness.exercise import Exercise

SMALLEST = 2
LARGEST = 2048
# Effort is in metered passes round a loop. Up to ENOUGH_SIZE, a run may take far more of it.
USUAL_EFFORT = 70_000
ENOUGH_SIZE = 64


@dataclass(frozen=True)
class Count:
    n: int
    # One entry for each site.
    steps: tuple[float, ...]
    effort: float
    sorted_in_order: bool

    @property
    def total(self) -> float:
        return max(1.0, sum(self.steps))


@dataclass
class Ladder:
    """The counts on one shape so far."""

    shape: str
    counts: list[Count] = field(default_factory=list)
    # The name of the exception that ended the climb, if one did.
    stopped_by: str = ""
    finished: bool = False

    def leader(self) -> tuple[str, int] | None:
        """Return the highest class at any site, and the busiest site of that class."""
        ranked = [
            (CLASSES.index(growth), steps[-1], site)
            for site, steps in enumerate(zip(*(count.steps for count in self.counts), strict=True))
            if (growth := classify([(c.n, s) for c, s in zip(self.counts, steps, strict=True)]))
        ]
        if not ranked:
            return None
        rank, _, site = max(ranked)
        return CLASSES[rank], site


class StepCounter:
    def __init__(self, exercise: Exercise, source: str) -> None:
        rewritten, self.lines = instrumented(source)
        self._sites = [Site() for _ in self.lines]
        self._subject = Subject(exercise, rewritten)
        setattr(builtins, HOOK, self._sites)

    def climb(self, ladder: Ladder, build: Shape) -> None:
        """Double n while the next run promises to be affordable."""
        n = SMALLEST
        while n <= LARGEST and _affordable(ladder.counts):
            arguments = build(n)
            try:
                ladder.counts.append(self.count(n, arguments))
            except BaseException as error:
                if not isinstance(error, Exhausted):
                    ladder.stopped_by = type(error).__name__
                if ladder.counts or n >= 8:  # a shape may make no sense at the tiniest sizes
                    if isinstance(error, Exhausted) and 8 < n <= 32:
                        self._halfway(ladder, build, n * 3 // 4)
                    break
                ladder.stopped_by = ""
            n *= 2
        ladder.finished = True

    def _halfway(self, ladder: Ladder, build: Shape, n: int) -> None:
        """An exponential leaps from cheap to impossible in one doubling."""
        try:
            ladder.counts.append(self.count(n, build(n)))
        except Exhausted:
            return

    def count(self, n: int, arguments: tuple[Any, ...]) -> Count:
        self._reset()
        function = self._subject.fresh()
        self._reset()
        function(*arguments)
        return Count(
            n,
            tuple(site.steps for site in self._sites),
            sum(site.effort for site in self._sites),
            any(site.sorted_in_order >= n / 2 for site in self._sites),
        )

    def _reset(self) -> None:
        for site in self._sites:
            site.reset()


def _affordable(counts: list[Count]) -> bool:
    if len(counts) < 3:
        return True
    before, last = counts[-2:]
    expected = last.effort * last.effort / max(1, before.effort)
    if last.n < ENOUGH_SIZE:
        return expected <= (MOST_TICKS if last.n < 32 else MOST_TICKS / 2)
    # What it costs at any size, such as a table of fixed length, is no reason to stop early.
    return expected <= USUAL_EFFORT + (1.5 * counts[0].effort if last.n < 256 else 0)
