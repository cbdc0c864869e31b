"""Counting a solution's steps at doubling sizes. The same code always gives the same counts."""

from dataclasses import dataclass, field
from typing import Any

from algorithms.complexity.fit import CLASSES, FEWEST_POINTS, classify
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.meter import MOST_TICKS, Exhausted, Site
from algorithms.complexity.subject import Subject
from algorithms.problem import Shape
from drills.core.exercise import Exercise

SMALLEST = 2
LEGAL_SIZE = 8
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
    text_sites: frozenset[int]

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
        ranked = []
        for site, steps in enumerate(zip(*(count.steps for count in self.counts), strict=True)):
            points = [(count.n, cost) for count, cost in zip(self.counts, steps, strict=True)]
            # Numbers written as text gain digits as n grows, which nobody counts as a log.
            if growth := classify(points, logs=site not in self.counts[-1].text_sites):
                ranked.append((CLASSES.index(growth), steps[-1], site))
        if not ranked:
            return None
        rank, _, site = max(ranked)
        return CLASSES[rank], site


class StepCounter:
    def __init__(self, exercise: Exercise, source: str) -> None:
        rewritten, self.lines = instrumented(source)
        self._sites = [Site() for _ in self.lines]
        self._subject = Subject(exercise, rewritten, {HOOK: self._sites})

    def climb(self, ladder: Ladder, build: Shape) -> None:
        """Double n while the next run promises to be affordable."""
        n = SMALLEST
        while n <= LARGEST and _affordable(ladder.counts):
            # A shape may make no sense at the tiniest sizes.
            if not self._attempt(ladder, build, n) and (ladder.counts or n >= LEGAL_SIZE):
                if ladder.counts and not ladder.stopped_by and LEGAL_SIZE < n < ENOUGH_SIZE:
                    # An exponential leaps from cheap to impossible in one doubling.
                    self._attempt(ladder, build, n * 3 // 4)
                break
            n *= 8 if _costly_at_any_size(ladder.counts) else 2
        ladder.finished = True

    def _attempt(self, ladder: Ladder, build: Shape, n: int) -> bool:
        try:
            arguments = build(n)
        except Exception:
            if n >= LEGAL_SIZE:
                raise
            return False
        try:
            ladder.counts.append(self.count(n, arguments))
        except BaseException as error:
            ladder.stopped_by = "" if isinstance(error, Exhausted) else type(error).__name__
            return False
        ladder.stopped_by = ""
        return True

    def count(self, n: int, arguments: tuple[Any, ...]) -> Count:
        self._reset()
        function = self._subject.fresh()
        self._reset()
        self._sites[0].metered(function)(*arguments)
        return Count(
            n,
            tuple(site.steps for site in self._sites),
            sum(site.effort for site in self._sites),
            any(site.sorted_in_order >= n / 2 for site in self._sites),
            frozenset(index for index, site in enumerate(self._sites) if site.handles_text),
        )

    def _reset(self) -> None:
        for site in self._sites:
            site.reset()


def _costly_at_any_size(counts: list[Count]) -> bool:
    """As when it walks a table of fixed length. Few runs are affordable, so they lie far apart."""
    return bool(counts) and counts[0].effort > USUAL_EFFORT


def _affordable(counts: list[Count]) -> bool:
    if len(counts) < FEWEST_POINTS:
        return True
    before, last = counts[-2:]
    expected = last.effort * last.effort / max(1, before.effort)
    return expected <= (MOST_TICKS if last.n < ENOUGH_SIZE else USUAL_EFFORT)
