"""The counts on one shape at growing sizes, and the classes that they show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from algorithms.complexity.fit import CLASSES, classify, classify_held, classify_size
from algorithms.complexity.memory import Holder, Peak
from algorithms.complexity.trends import Trend, rate_of

ENOUGH_SIZE = 64
# Below these sizes an exponential, and anything else, cannot be told from its neighbours.
FEWEST_ITEMS = {"O(n!)": 8, "O(2^n)": 8, "O(n^4)": 16, "O(n^3)": 16}
USUAL_FEWEST_ITEMS = 32


@dataclass(frozen=True)
class Tally:
    n: int
    # One entry for each site.
    steps: tuple[float, ...]
    effort: float
    sorted_in_order: bool
    guessed: bool
    text_sites: frozenset[int]
    peaks: dict[Holder, Peak]
    sizes: dict[str, int]
    whole_input: int
    calls: int

    @property
    def total(self) -> float:
        return max(1.0, sum(self.steps))


class Space(NamedTuple):
    growth: str
    holder: Holder
    peak: Peak


@dataclass
class Ladder:
    shape: str
    counts: list[Tally] = field(default_factory=list)
    # The name of the exception that ended the climb, if one did.
    stopped_by: str = ""
    finished: bool = False

    def leader(self) -> tuple[str, int] | None:
        """Return the highest class at any site, and the busiest site of that class."""
        ranked = []
        for site, steps in enumerate(zip(*(count.steps for count in self.counts), strict=True)):
            points = [(count.n, cost) for count, cost in zip(self.counts, steps, strict=True)]
            if growth := classify(points, logs=site not in self.counts[-1].text_sites):
                ranked.append((CLASSES.index(growth), steps[-1], site))
        if not ranked:
            return None
        rank, _, site = max(ranked)
        return CLASSES[rank], site

    def time(self) -> str | None:
        """The class of the whole run, if the sizes reached are enough to show it."""
        leader = self.leader()
        if not leader or self.counts[-1].n < FEWEST_ITEMS.get(leader[0], USUAL_FEWEST_ITEMS):
            return None
        # Small inputs can pass for quadratic, so a climb that was cut short must be past them.
        cut_short = not self.finished and self.counts[-1].n < 4 * ENOUGH_SIZE
        return None if cut_short and leader[0] in CLASSES[4:-2] else leader[0]

    @property
    def is_explosive(self) -> bool:
        return self.time() in CLASSES[-2:]

    def space(self) -> Space | None:
        """The highest class among the ways of holding memory. A variable is blamed first."""
        roots = "O(sqrt n)" in self.trend("").sizes.values() or self.time() == "O(sqrt n)"
        found = []
        for holder in Holder:
            points = [(count.n, count.peaks[holder].items) for count in self.counts]
            if growth := classify_held(points, exact=holder is Holder.CALLS, roots=roots):
                found.append(Space(growth, holder, self.counts[-1].peaks[holder]))
        return max(found, key=lambda space: CLASSES.index(space.growth), default=None)

    def per_call(self, growth: str) -> str:
        """Share the class of a whole script of calls among them."""
        total, calls = rate_of(growth), rate_of(self._growth_of(lambda count: count.calls))
        if total.power < calls.power and not (total.doubling or total.factorial):
            return "O(1)"
        each = total._replace(power=max(0, total.power - calls.power))
        return next(growth for growth in CLASSES if rate_of(growth) >= each)

    def trend(self, cost: str) -> Trend:
        sizes = {
            name: self._growth_of(lambda count, name=name: count.sizes[name])  # type: ignore[misc]
            for name in self.counts[-1].sizes
        }
        return Trend(self.shape, cost, sizes, self._growth_of(lambda count: count.whole_input))

    def _growth_of(self, value: Callable[[Tally], int]) -> str:
        points = [(count.n, value(count)) for count in self.counts]
        return classify_size(points)
