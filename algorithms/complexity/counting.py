"""Counting a solution's steps and memory at doubling sizes. The counts never vary between runs."""

from algorithms.complexity.fit import FEWEST_POINTS
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.items import deep_size
from algorithms.complexity.ladder import ENOUGH_SIZE, Ladder, Tally
from algorithms.complexity.memory import Memory
from algorithms.complexity.meter import MOST_TICKS, Exhausted, Site
from algorithms.complexity.subject import Subject
from algorithms.problem import Problem
from algorithms.shapes import Shape
from drills.core.spec import Arguments

SMALLEST = 2
LEGAL_SIZE = 8
LARGEST = 2048
# Effort is in metered passes round a loop. Up to ENOUGH_SIZE, a run may take far more of it.
USUAL_EFFORT = 70_000
# A doubling that multiplies the effort by more than this may be an exponential's.
STEEP = 12


class StepCounter:
    def __init__(self, problem: Problem, source: str) -> None:
        rewritten, self.lines, names = instrumented(source)
        self._problem = problem
        self._memory = Memory(names, self._effort)
        self._sites = [Site(line, self._memory) for line in self.lines]
        self._subject = Subject(problem, rewritten, {HOOK: self._sites})

    def climb(self, ladder: Ladder, build: Shape) -> None:
        """Double n while the next run promises to be affordable."""
        n = SMALLEST
        while n <= LARGEST and _affordable(ladder.counts):
            # An exponential leaps from cheap to impossible in one doubling, so go half way first.
            if _is_steep(ladder.counts) and self._explodes_at(ladder, build, n * 3 // 4):
                break
            # A shape may make no sense at the tiniest sizes.
            if not self._attempt(ladder, build, n) and (ladder.counts or n >= LEGAL_SIZE):
                if ladder.counts and not ladder.stopped_by and LEGAL_SIZE < n < ENOUGH_SIZE:
                    self._attempt(ladder, build, n * 3 // 4)
                break
            if n > LEGAL_SIZE and _is_steep(ladder.counts) and ladder.is_explosive:
                break
            n *= 8 if _costly_at_any_size(ladder.counts) else 2
        ladder.finished = True

    def _explodes_at(self, ladder: Ladder, build: Shape, n: int) -> bool:
        if ladder.time() == "O(n!)" or not self._attempt(ladder, build, n) or ladder.is_explosive:
            return True
        ladder.counts.pop()
        return False

    def _attempt(self, ladder: Ladder, build: Shape, n: int) -> bool:
        try:
            arguments = build(n)
            sizes = {name: size.of(*arguments) for name, size in self._problem.sizes.items()}
        except Exception:
            if n >= LEGAL_SIZE:
                raise
            return False
        try:
            ladder.counts.append(self.count(n, arguments, sizes))
        except BaseException as error:
            ladder.stopped_by = "" if isinstance(error, Exhausted) else type(error).__name__
            return False
        ladder.stopped_by = ""
        return True

    def count(self, n: int, arguments: Arguments, sizes: dict[str, int]) -> Tally:
        cases = self._problem.cases
        whole_input = sum(map(deep_size, arguments))
        self._reset()
        run = self._subject.staged(arguments)
        self._reset()
        result = run()
        # Numbers written as text gain digits as n grows, which counts only where n is the input.
        texts = (index for index, site in enumerate(self._sites) if site.handles_text)
        return Tally(
            n,
            steps=tuple(site.steps for site in self._sites),
            effort=self._effort(),
            sorted_in_order=any(site.sorted_in_order >= n / 2 for site in self._sites),
            guessed=any(site.guessed for site in self._sites),
            text_sites=frozenset(texts if whole_input else ()),
            peaks=self._memory.peaks(result, (site.largest for site in self._sites)),
            sizes=sizes,
            whole_input=whole_input,
            calls=max(1, cases.call_count(arguments)),
        )

    def _effort(self) -> float:
        return sum(site.effort for site in self._sites)

    def _reset(self) -> None:
        self._memory.reset(holds_arguments=self._problem.cases.has_calls)
        for site in self._sites:
            site.reset()


def _costly_at_any_size(counts: list[Tally]) -> bool:
    """As when it walks a table of fixed length. Few runs are affordable, so they lie far apart."""
    return bool(counts) and counts[0].effort > USUAL_EFFORT


def _is_steep(counts: list[Tally]) -> bool:
    if len(counts) < FEWEST_POINTS or counts[-1].n > 2 * LEGAL_SIZE:
        return False
    return counts[-1].effort > STEEP * counts[-2].effort


def _affordable(counts: list[Tally]) -> bool:
    if len(counts) < FEWEST_POINTS:
        return True
    before, last = counts[-2:]
    expected = last.effort * last.effort / max(1, before.effort)
    return expected <= (MOST_TICKS if last.n < ENOUGH_SIZE else USUAL_EFFORT)
