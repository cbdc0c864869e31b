"""Arguments that are a whole number, or a list of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from algorithms.specs.kind import (
    TINY,
    Change,
    Kind,
    Style,
    Trait,
    collect,
    flatten,
    is_numbers,
    length_fault,
    range_fault,
    short_lists,
    sign_traits,
    spread,
    within,
)
from drills.core.spec import Arguments

LARGEST = 1_000_000
INT_MIN, INT_MAX = -(2**31), 2**31 - 1
Bound = int | Callable[..., int]


@dataclass(frozen=True)
class Number(Kind):
    """An int. A bound may be a function of the earlier arguments, such as `high=len`.

    `among` is such a function too. It gives the values that matter, and most draws are near one.
    """

    low: Bound = -LARGEST
    high: Bound = LARGEST
    _: KW_ONLY
    among: Callable[..., Iterable[int]] | None = None

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        low, high = self._bounds(earlier)
        value = low
        for _ in range(5):
            value = self._telling(rng, earlier) if rng.random() < 0.7 else low - 1
            if not low <= value <= high:
                value = rng.choice(style.window(low, high) or [low])
            if not (style.avoid and style.avoid & sign_traits([value])):
                break
        return value

    def tiny(self, earlier: Arguments) -> Iterable[int]:
        return TINY.window(*self._bounds(earlier))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        """A target or a capacity also matters where it just meets the first argument's total."""
        if self.among and (telling := sorted(self.among(*earlier))):
            ends = [end + step for end in (telling[0], telling[-1]) for step in (0, -1, 1)]
            return dict.fromkeys((*ends, *self._bounds(earlier)))
        items = earlier[0] if earlier and isinstance(earlier[0], list) else []
        total = sum(flatten([item[:1] if isinstance(item, list) else item for item in items]))
        return dict.fromkeys((*self._bounds(earlier), total, total - 1))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if type(value) is not int:
            return "be a whole number"
        return range_fault([value], *self._bounds(earlier))

    def traits(self, value: int, earlier: Arguments) -> set[Trait]:
        return sign_traits([value])

    def nudges(self) -> Sequence[Change]:
        return (lambda value: value - 1, lambda value: value + 1)

    def _telling(self, rng: Random, earlier: Arguments) -> int:
        if self.among and (values := list(self.among(*earlier))):
            return rng.choice(values) + rng.choice((0, 0, 0, 0, -1, 1))
        low, high = self._bounds(earlier)
        if callable(self.high):
            return rng.randint(low, max(low, high))
        return _echo(rng, earlier[0]) if earlier else low - 1

    def _bounds(self, earlier: Arguments) -> tuple[int, int]:
        low, high = self.low, self.high
        return low(*earlier) if callable(low) else low, high(*earlier) if callable(high) else high


@dataclass(frozen=True)
class Count(Number):
    """An int that is the size of the input: of a staircase, a grid's side or a graph."""

    low: Bound = 0

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        low, high = self._bounds(earlier)
        return within(rng.randint((style.size + 1) // 2, style.size), low, high)

    def tiny(self, earlier: Arguments) -> Iterable[int]:
        low, high = self._bounds(earlier)
        return range(low, min(high, low + 4) + 1)

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        low, high = self._bounds(earlier)
        return dict.fromkeys((low, within(size, low, high), high))

    def size(self, value: int) -> int:
        return value


@dataclass(frozen=True)
class Bits(Number):
    """An int of any magnitude, drawn as a pattern of bits and shown in binary too."""

    low: Bound = 0
    high: Bound = INT_MAX

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        low, high = self._bounds(earlier)
        if self.among and rng.random() < 0.5:
            return within(self._telling(rng, earlier), low, high)
        width = rng.randint(1, min(max(-low, high, 1).bit_length(), 3 * style.size))
        value = rng.choice((*[rng.getrandbits(width)] * 4, 1 << width - 1, (1 << width) - 1))
        if low < 0 and Trait.NEGATIVE not in style.avoid and rng.random() < 0.5:
            value = -value
        return within(value, low, high)

    def tiny(self, earlier: Arguments) -> Iterable[int]:
        return Style(0, -8, 16).window(*self._bounds(earlier))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        low, high = self._bounds(earlier)
        top = 1 << max(high.bit_length() - 1, 0)
        patterns = low + 1, high - 1, top, top - 1, high // 3, high // 3 * 2
        return dict.fromkeys((*super().extremes(size, earlier), *patterns))

    def picture(self, value: Any) -> str:
        if type(value) is not int or not INT_MIN <= value < 2**32 or value in (0, 1):
            return ""
        return f"{value}  (binary {value % 2**32:_b})"


@dataclass(frozen=True)
class Numbers(Kind):
    """A list of ints. `rotated` is an ascending list, cut anywhere and with its parts swapped."""

    low: int = -LARGEST
    high: int = LARGEST
    shortest: int = 0
    ascending: bool = False
    unique: bool = False
    _: KW_ONLY
    longest: int | None = None
    rotated: bool = False

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[int]:
        window = style.window(self.low, self.high)
        size = within(style.size, self.shortest, self.longest)
        if self.unique and len(window) < size:
            window = Style(0, style.low, style.low + size).window(self.low, self.high)
        distinct = self.unique or (Trait.DUPLICATE in style.avoid and len(window) > size)
        if distinct or style.avoid:
            values = collect(
                size,
                lambda _: rng.choice(window),
                lambda new, old: (distinct and new in old) or style.avoid & sign_traits([new]),
            )
        else:
            values = rng.choices(window, k=size)
        if earlier and not distinct and self._echoes(earlier) and rng.random() < 0.5:
            values = [within(_echo(rng, earlier[0]), self.low, self.high) for _ in values]
        if self.rotated:
            return _rotated(sorted(values), rng.randint(0, len(values)))
        return sorted(values) if self.ascending else values

    def tiny(self, earlier: Arguments) -> Iterable[list[int]]:
        return short_lists(TINY.window(self.low, self.high))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[int]]:
        low, high, size = self.low, self.high, within(size, self.shortest, self.longest)
        if self.unique:
            size = min(size, high - low + 1)
            lists = [list(range(start, start + size)) for start in (low, high - size + 1)]
        else:
            lists = [[low] * size, [high] * size, [low] * (size // 2) + [high] * (size - size // 2)]
        lists.append(rising := spread(low, high, size))
        if self.rotated:
            lists += [_rotated(rising, cut) for cut in (1, size // 2, size - 1)]
        # Zeros give the most runs with one sum.
        return [*lists, rising[::-1], *([[0] * size] if low < 0 < high else [])]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not is_numbers(value):
            return "be a list of whole numbers"
        if self.rotated:
            if sum(a > b for a, b in pairwise(value + value[:1])) > 1:
                return "be an ascending list, rotated"
        elif self.ascending and value != sorted(value):
            return "be in ascending order"
        if self.unique and len(set(value)) < len(value):
            return "hold no value twice"
        return length_fault(value, self.shortest, self.longest) or range_fault(
            value, self.low, self.high
        )

    def _echoes(self, earlier: Arguments) -> bool:
        return isinstance(earlier[0], list)

    def traits(self, value: list[int], earlier: Arguments) -> set[Trait]:
        found = sign_traits(value)
        if len(set(value)) < len(value):
            found.add(Trait.DUPLICATE)
        if len(set(accumulate(value, initial=0))) <= len(value):
            found.add(Trait.CANCELLING)
        return found

    def orders(self) -> Sequence[Change]:
        return () if self.ascending or self.rotated else (sorted,)

    def without_last(self) -> Sequence[Change]:
        return (lambda values: values[:-1], lambda values: [*values[:-1], 0])

    def nudges(self) -> Sequence[Change]:
        return (
            lambda values: values[1:],
            lambda values: [0, *values[1:]],
            lambda values: [0, *values[:-1]],
            lambda values: [*values[1:], 0],
            lambda values: [2 * values[0], *values[1:]],
            lambda values: [values[0] + values[-1], *values[1:]],
        )


def _rotated(values: list[int], cut: int) -> list[int]:
    return values[cut:] + values[:cut]


def _echo(rng: Random, source: Any) -> int:
    """A value that matters to another argument: a target drawn blindly would seldom be hit."""
    if not isinstance(source, list) or not source:
        return rng.randint(0, 3)
    start = rng.randrange(len(source))
    if isinstance(source[0], list):
        return rng.choice(flatten(source[start]) or [0]) + rng.randint(-1, 1)
    return sum(flatten(source[start : rng.randint(start + 1, len(source))]))
