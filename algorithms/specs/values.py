"""Arguments made of plain values: a number, a list of them, a matrix, a string."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from string import ascii_lowercase
from typing import Any

from algorithms.specs.kind import (
    TINY,
    Arguments,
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
)

LARGEST = 1_000_000
Bound = int | Callable[..., int]


@dataclass(frozen=True)
class Number(Kind):
    """An int. A bound may be a function of the earlier arguments, such as `high=len`."""

    low: Bound = -LARGEST
    high: Bound = LARGEST

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        low, high = self._bounds(earlier)
        value = low
        for _ in range(5):
            value = _echo(rng, earlier[0]) if earlier and rng.random() < 0.7 else low - 1
            if not low <= value <= high:
                value = rng.choice(style.window(low, high) or [low])
            if not (style.avoid and style.avoid & sign_traits([value])):
                break
        return value

    def tiny(self, earlier: Arguments) -> Iterable[int]:
        return TINY.window(*self._bounds(earlier))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        """A target or a capacity also matters where it just meets the first argument's total."""
        items = earlier[0] if earlier and isinstance(earlier[0], list) else []
        total = sum(item[0] if isinstance(item, list) else item for item in items)
        return dict.fromkeys((*self._bounds(earlier), total, total - 1))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if type(value) is not int:
            return "be a whole number"
        return range_fault([value], *self._bounds(earlier))

    def traits(self, value: int, earlier: Arguments) -> set[Trait]:
        return sign_traits([value])

    def nudges(self) -> Sequence[Change]:
        return (lambda value: value - 1, lambda value: value + 1)

    def _bounds(self, earlier: Arguments) -> tuple[int, int]:
        low, high = (end(*earlier) if callable(end) else end for end in (self.low, self.high))
        return low, high


@dataclass(frozen=True)
class Numbers(Kind):
    """A list of ints."""

    low: int = -LARGEST
    high: int = LARGEST
    shortest: int = 0
    ascending: bool = False
    unique: bool = False

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[int]:
        window, size = style.window(self.low, self.high), max(style.size, self.shortest)
        distinct = self.unique or (Trait.DUPLICATE in style.avoid and len(window) > size)
        if distinct or style.avoid:
            values = collect(
                size,
                lambda _: rng.choice(window),
                lambda new, old: (distinct and new in old) or style.avoid & sign_traits([new]),
            )
        else:
            values = rng.choices(window, k=size)
        if earlier and not distinct and rng.random() < 0.5:
            values = [min(max(_echo(rng, earlier[0]), self.low), self.high) for _ in values]
        return sorted(values) if self.ascending else values

    def tiny(self, earlier: Arguments) -> Iterable[list[int]]:
        return short_lists(TINY.window(self.low, self.high))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[int]]:
        low, high = self.low, self.high
        if self.unique:
            lists = [list(range(start, start + size)) for start in (low, high - size + 1)]
        else:
            lists = [[low] * size, [high] * size, [low] * (size // 2) + [high] * (size // 2)]
        # Zeros give the most runs with one sum.
        return [*lists, spread(low, high, size), *([[0] * size] if low < 0 < high else [])]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not is_numbers(value):
            return "be a list of whole numbers"
        if self.ascending and value != sorted(value):
            return "be in ascending order"
        if self.unique and len(set(value)) < len(value):
            return "hold no value twice"
        return length_fault(value, self.shortest) or range_fault(value, self.low, self.high)

    def traits(self, value: list[int], earlier: Arguments) -> set[Trait]:
        found = sign_traits(value)
        if len(set(value)) < len(value):
            found.add(Trait.DUPLICATE)
        if len(set(accumulate(value, initial=0))) <= len(value):
            found.add(Trait.CANCELLING)
        return found

    def orders(self) -> Sequence[Change]:
        return () if self.ascending else (sorted,)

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


@dataclass(frozen=True)
class Matrix(Kind):
    """Equally long rows of ints, with at least one cell."""

    low: int = -LARGEST
    high: int = LARGEST

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[list[int]]:
        side = max(1, min(style.size, 14))
        width, window = rng.randint(1, side), style.window(self.low, self.high)
        values = [value for value in rng.choices(window, k=side) if value or not style.avoid]
        return [rng.choices(values or window, k=width) for _ in range(rng.randint(1, side))]

    def tiny(self, earlier: Arguments) -> Iterable[list[list[int]]]:
        return short_lists(list(short_lists(TINY.window(self.low, self.high)[::2]))[1:7])

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[list[int]]]:
        for rows in (1, 10, size):
            yield from ([[end] * (size // rows)] * rows for end in (self.low, self.high))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not (isinstance(value, list) and value and all(map(is_numbers, value)) and value[0]):
            return "be a list of rows of whole numbers, with at least one cell"
        if len(set(map(len, value))) > 1:
            return "have rows of one length"
        return range_fault(flatten(value), self.low, self.high)

    def traits(self, value: list[list[int]], earlier: Arguments) -> set[Trait]:
        return sign_traits(flatten(value))


@dataclass(frozen=True)
class Text(Kind):
    """A string of these letters."""

    letters: str = ascii_lowercase
    shortest: int = 0

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> str:
        used = rng.sample(self.letters, min(len(self.letters), style.high - style.low + 1))
        return "".join(rng.choices(used, k=max(style.size, self.shortest)))

    def tiny(self, earlier: Arguments) -> Iterable[str]:
        return map("".join, short_lists(self.letters[:3]))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[str]:
        first, last, half = self.letters[0], self.letters[-1], size // 2
        return first * size, last * size, first * half + last * half, last * half + first * half

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, str) or not set(value) <= set(self.letters):
            return f'be a string in quotes, made of the characters "{self.letters}"'
        return length_fault(value, self.shortest)

    def without_last(self) -> Sequence[Change]:
        return (lambda text: text[:-1],)

    def nudges(self) -> Sequence[Change]:
        return (lambda text: text[1:],)


def _echo(rng: Random, source: Any) -> int:
    """A value that matters to another argument: a target drawn blindly would seldom be hit."""
    if not isinstance(source, list) or not source:
        return rng.randint(0, 3)
    start = rng.randrange(len(source))
    if isinstance(source[0], list):
        return int(rng.choice(source[start]) + rng.randint(-1, 1))
    return int(sum(source[start : rng.randint(start + 1, len(source))]))
