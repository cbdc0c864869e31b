"""Arguments made of ranges: one interval, a list of them, and queries into an earlier argument."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import combinations_with_replacement, pairwise, product
from operator import add, itemgetter
from random import Random
from typing import Any

from algorithms.specs import nodes
from algorithms.specs.kind import (
    TINY,
    Change,
    Kind,
    Style,
    Trait,
    collect,
    is_numbers,
    length_fault,
    range_fault,
    short_lists,
    sign_traits,
    spread,
    within,
)
from drills.core.spec import Arguments

# Small enough that a brute force which walks the number line still finishes.
FURTHEST = 100_000
Span = list[int]


@dataclass(frozen=True)
class Interval(Kind):
    """[start, end]. With `points=False` the start is below the end."""

    low: int = -FURTHEST
    high: int = FURTHEST
    points: bool = True

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> Span:
        others, window = _spans(earlier), style.window(self.low, self.high)
        if others:
            first, last = min(span[-2] for span in others), max(span[-1] for span in others)
            margin = 3 + (last - first) // 4
            window = Style(0, first - margin, last + margin).window(self.low, self.high)
        draw = partial(self.draw_span, rng, window, _reach(rng, window))
        wanted = collect(3, lambda _: draw(), lambda new, _: _unwanted(style, new, others))
        return list(wanted[0]) if wanted else draw()

    def draw_span(self, rng: Random, window: range, reach: int) -> Span:
        least = 0 if self.points else 1
        start = window.start + int(rng.random() * (len(window) - least))
        return [start, min(start + least + int(rng.random() * reach), self.high)]

    def tiny(self, earlier: Arguments) -> Iterable[Span]:
        pairs = combinations_with_replacement(TINY.window(self.low, self.high), 2)
        return [[start, end] for start, end in pairs if self.points or start < end]

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Span]:
        return [self.low, self.low + 1], [self.high - 1, self.high], [self.low, self.high]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not is_numbers(value) or len(value) != 2:
            return "be written as [start, end], in whole numbers"
        if value[0] > value[1] or (value[0] == value[1] and not self.points):
            return f"have start {'≤' if self.points else '<'} end, unlike {value}"
        return range_fault(value, self.low, self.high)

    def make(self, value: Span, earlier: Arguments, classes: nodes.NodeClasses) -> Span:
        return nodes.Span(*value) if classes.spans and len(value) == 2 else list(value)

    def traits(self, value: Span, earlier: Arguments) -> set[Trait]:
        return _span_traits(value, _spans(earlier))


@dataclass(frozen=True)
class Intervals(Kind):
    """A list of intervals.

    `apart` keeps them sorted, with no point in common. `load` gives the range of a number that
    goes in front of each, as in [passengers, start, end].
    """

    low: int = -FURTHEST
    high: int = FURTHEST
    points: bool = True
    shortest: int = 0
    apart: bool = False
    load: tuple[int, int] | None = None
    _: KW_ONLY
    longest: int | None = None

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[Span]:
        one, others = self._one(), _spans(earlier)
        window = style.window(self.low, self.high)
        size = within(style.size, self.shortest, self.longest)
        reach = max(2, len(window) // max(size, 1)) if self.apart else _reach(rng, window)

        def draw(before: list[Span]) -> Span:
            if not self.apart:
                return one.draw_span(rng, window, reach)
            start = before[-1][1] + 1 if before else window.start
            return one.draw_span(rng, range(start, start + reach + 1), reach + 1)

        def unwanted(new: Span, before: list[Span]) -> bool:
            return new[0] >= self.high + self.points or _unwanted(style, new, others + before)

        spans = collect(size, draw, unwanted)
        if self.load:
            loads = Style(0, 1, rng.choice((3, 9))).window(*self.load)
            return [[rng.choice(loads), *span] for span in spans]
        return spans

    def tiny(self, earlier: Arguments) -> Iterable[list[Span]]:
        loads = [[self.load[0]], [self.load[0] + 1]] if self.load else [[]]
        return short_lists([load + span for load in loads for span in self._one().tiny(())])

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[Span]]:
        """Piled up at each bound, then side by side. Wide ones are dear to walk, so come last."""
        size = within(size, self.shortest, self.longest)
        load = [self.load[1]] if self.load else []
        lowest, highest, widest = self._one().extremes(size, ())
        starts = spread(self.low, self.high - 1, size)
        apart = [[start, start + 1] for start in starts]
        for spans in ([lowest] * size, [highest] * size, apart, [widest] * size):
            yield [load + span for span in spans]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        width, form = (3, "[load, start, end]") if self.load else (2, "[start, end]")
        if not _is_rows(value, width):
            return f"be a list of {form}, in whole numbers"
        one = self._one()
        for span in value:
            if fault := one.fault(span[-2:], ()):
                return fault
            if self.load and (fault := range_fault(span[:1], *self.load)):
                return f"have loads that {fault}"
        if self.apart and any(left[-1] >= right[-2] for left, right in pairwise(value)):
            return "be sorted, with no two intervals overlapping or sharing an end"
        return length_fault(value, self.shortest, self.longest)

    def make(self, value: list[Span], earlier: Arguments, classes: nodes.NodeClasses) -> Any:
        one = self._one()
        return [one.make(span, earlier, classes) for span in value]

    def traits(self, value: list[Span], earlier: Arguments) -> set[Trait]:
        others = _spans(earlier)
        return set().union(*(_span_traits(new, others + value[:i]) for i, new in enumerate(value)))

    def orders(self) -> Sequence[Change]:
        return () if self.apart else [partial(sorted, key=itemgetter(end)) for end in (-2, -1)]

    def without_last(self) -> Sequence[Change]:
        return (lambda spans: spans[:-1], lambda spans: sorted(spans)[:-1])

    def nudges(self) -> Sequence[Change]:
        return (lambda spans: spans[1:], lambda spans: sorted(spans)[1:])

    def _one(self) -> Interval:
        return Interval(self.low, self.high, self.points)


@dataclass(frozen=True)
class Queries(Kind):
    """Inclusive ranges of positions in the first argument, each answered by one item of the result.

    A query is [left, right] for a list, and [top, left, bottom, right] for a matrix.
    """

    shortest: int = 0

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[Span]:
        sides = _sides(earlier[0])

        def draw(_: list[Span]) -> Span:
            ends = [sorted(rng.choices(range(side), k=2)) for side in sides]
            return [pair[0] for pair in ends] + [pair[1] for pair in ends]

        def unwanted(new: Span, before: list[Span]) -> object:
            return style.avoid and style.avoid & self.traits([*before, new], earlier)

        size = rng.choice((1, min(style.size, 3), style.size)) if all(sides) else 0
        return collect(size, draw, unwanted)

    def tiny(self, earlier: Arguments) -> Iterable[list[Span]]:
        corners = list(product(*map(range, _sides(earlier[0]))))
        every = [[*first, *last] for first, last in product(corners, repeat=2)]
        legal = [query for query in every if not self.fault([query], earlier)]
        return [[], legal, legal[::-1] + legal[:1]]

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[Span]]:
        last = [side - 1 for side in _sides(earlier[0])]
        return [[[0] * len(last) + last, last + last] * max(size // 2, 1)]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        sides = _sides(earlier[0])
        form = "[left, right]" if len(sides) == 1 else "[top, left, bottom, right]"
        if not _is_rows(value, 2 * len(sides)):
            return f"be a list of {form}, in whole numbers"
        for query in value:
            if not all(0 <= first <= last < side for first, last, side in _axes(query, sides)):
                return f"name positions that exist, as {form} with the lower first, unlike {query}"
        return length_fault(value, self.shortest)

    def traits(self, value: list[Span], earlier: Arguments) -> set[Trait]:
        sides = _sides(earlier[0])
        axes = [axis for query in value for axis in _axes(query, sides)]
        found = {Trait.ONE_ITEM_RANGE for first, last, _ in axes if first == last}
        found |= {Trait.BORDER for first, last, side in axes if first == 0 or last == side - 1}
        if any(len(set(column)) < len(value) for column in zip(*value, strict=True)):
            found.add(Trait.DUPLICATE)
        return found

    def nudges(self) -> Sequence[Change]:
        return [partial(_shifted, steps) for steps in product((-1, 0, 1), repeat=2) if any(steps)]


def _shifted(steps: tuple[int, ...], queries: list[Span]) -> list[Span]:
    moves = [step for step in steps for _ in range(len(queries[0]) // 2)]
    return [list(map(add, query, moves, strict=False)) for query in queries]


def _sides(table: list[Any]) -> tuple[int, ...]:
    return (len(table), len(table[0])) if table and isinstance(table[0], list) else (len(table),)


def _axes(query: Span, sides: tuple[int, ...]) -> Iterable[tuple[int, int, int]]:
    return zip(query, query[len(sides) :], sides, strict=False)


def _is_rows(value: Any, width: int) -> bool:
    return isinstance(value, list) and all(is_numbers(row) and len(row) == width for row in value)


def _spans(earlier: Arguments) -> list[Span]:
    lists = (value for value in earlier if isinstance(value, list))
    return [span for value in lists for span in value if isinstance(span, list)]


def _reach(rng: Random, window: range) -> int:
    """The longest interval of one input: some inputs are mostly gaps, others mostly overlaps."""
    return 2 + len(window) // rng.choice((1, 2, 3, 5, 10, 50))


def _unwanted(style: Style, new: Span, others: list[Span]) -> bool:
    return bool(style.avoid and style.avoid & _span_traits(new, others))


def _span_traits(span: Span, others: list[Span]) -> set[Trait]:
    start, end = span[-2:]
    found = sign_traits((start, end))
    if start == end:
        found.add(Trait.POINT)
    for other in others:
        low, high = other[-2:]
        if start == low or end == high:
            found.add(Trait.DUPLICATE)
        if start == high or end == low:
            found.add(Trait.TOUCHING)
        if start == high + 1 or end == low - 1:
            found.add(Trait.ADJACENT)
        if (start - low) * (end - high) <= 0 and (start, end) != (low, high):
            found.add(Trait.NESTED)
    return found
