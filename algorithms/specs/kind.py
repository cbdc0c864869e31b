"""What the judge must know about one argument to generate it, check it and probe with it."""

import marshal
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, product
from typing import Any, ClassVar

from algorithms.specs.nodes import NodeClasses
from drills.core.observation import Difference
from drills.core.shrink import shorter
from drills.core.spec import Arguments, Spec

Change = Callable[[Any], Any]
TINY_LISTS = 70
MOST_REPEATS = 8
# Each kind slides a window of values inside its own bounds, so this reaches their very ends.
FAR = 10**18


class Trait(Enum):
    """Something that makes an input less than ordinary."""

    EMPTY = auto()
    SINGLE = auto()
    NEGATIVE = auto()
    ZERO = auto()
    CANCELLING = auto()  # a run of values that sums to 0
    DUPLICATE = auto()
    POINT = auto()  # an interval of no length
    TOUCHING = auto()
    ADJACENT = auto()  # one interval starts just after another ends
    NESTED = auto()
    ONE_ITEM_RANGE = auto()
    BORDER = auto()  # a range that reaches the first or last position
    ONE_CHILD = auto()  # a tree's node with a child on one side only
    CYCLE = auto()
    DISCONNECTED = auto()
    OBLONG = auto()  # a grid that is not square
    PREFIX = auto()  # a word that another starts with


@dataclass(frozen=True)
class Style:
    """A wish for an input. Each kind meets it as far as its contract allows."""

    size: int
    low: int
    high: int
    avoid: frozenset[Trait] = frozenset()

    def window(self, low: int, high: int) -> range:
        """The wished-for values, slid inside these bounds."""
        width = self.high - self.low
        start = max(low, min(self.low, high - width))
        return range(start, min(high, start + width) + 1)


TINY = Style(2, -1, 2)


class Kind(Spec[Style]):
    """Values are plain data in LeetCode's notation, until `make` makes them live for a call.

    `earlier` holds the arguments that come before this one in the call.
    """

    # False for a value that only shapes another, as the position of a list's cycle does.
    passed: ClassVar[bool] = True

    @abstractmethod
    def tiny(self, earlier: Arguments) -> Iterable[Any]:
        """Return all the smallest values. Illegal ones are dropped later."""

    @abstractmethod
    def fault(self, value: Any, earlier: Arguments) -> str | None:
        """Finish the sentence "nums must ...", or return None for a legal value."""

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Any]:
        """Return values of this size that reach the bounds. Illegal ones are dropped later."""
        return ()

    def make(self, value: Any, earlier: Arguments, classes: NodeClasses) -> Any:
        """Return what a solution is handed. Here `earlier` is live too."""
        return copied(value)

    def notation(self, result: Any, given: Sequence[Any]) -> Any:
        """Return a live value in notation. `given` holds the first argument's nodes."""
        return result

    def placed(self, found: Difference, got: Any, expected: Any) -> Difference:
        """Say where two results of this kind differ, in its own terms."""
        return found

    def show(self, value: Any) -> str:
        return self.picture(value) or _brief(value)

    def size(self, value: Any) -> int:
        return len(value) if isinstance(value, list | str) else 0

    def is_empty(self, value: Any) -> bool:
        return value in ([], "")

    def is_single(self, value: Any) -> bool:
        return isinstance(value, list | str) and len(value) == 1

    def shorter(self, value: Any) -> Iterable[Any]:
        """Return the value with parts left out, boldest first. Illegal ones are dropped later."""
        return shorter(value) if isinstance(value, list | str) else ()

    def picture(self, value: Any) -> str:
        """Draw the value, if that says more than its notation does."""
        return ""

    def traits(self, value: Any, earlier: Arguments) -> set[Trait]:
        return set()

    def orders(self) -> Sequence[Change]:
        """Ways to sort a value that the contract lets arrive in any order."""
        return ()

    def without_last(self) -> Sequence[Change]:
        """What a solution that misses the last item has in effect been given."""
        return ()

    def nudges(self) -> Sequence[Change]:
        """What a solution with an index one step out has in effect been given."""
        return ()


def copied(value: Any) -> Any:
    """A deep copy, many times quicker than copy.deepcopy. Version 2 shares no list twice."""
    return marshal.loads(marshal.dumps(value, 2))


def _brief(value: Any) -> str:
    """Write a long list of a few runs as, say, [-100] * 101."""
    if not isinstance(value, list) or len(value) <= MOST_REPEATS:
        return repr(value)
    runs = " + ".join(f"[{item!r}] * {len(list(run))}" for item, run in groupby(value))
    return runs if 2 * len(runs) < len(repr(value)) else repr(value)


def within(size: int, shortest: int, longest: int | None) -> int:
    return max(shortest, size if longest is None else min(size, longest))


def collect(
    size: int, draw: Callable[[list[Any]], Any], unwanted: Callable[[Any, list[Any]], object]
) -> list[Any]:
    """Draw up to `size` items, passing over those that are unwanted beside the ones so far."""
    items: list[Any] = []
    for _ in range(5 * size):
        item = draw(items)
        if not unwanted(item, items):
            items.append(item)
            if len(items) == size:
                break
    return items


def short_lists(items: Sequence[Any]) -> Iterator[list[Any]]:
    """Every list of up to two of these items, and longer ones while there are few."""
    for length in range(7):
        if length <= 2 or len(items) ** length <= TINY_LISTS:
            yield from map(list, product(items, repeat=length))


def spread(low: int, high: int, size: int) -> list[int]:
    """Evenly spaced values from one bound to the other."""
    return [low + (high - low) * step // max(size - 1, 1) for step in range(size)]


def sign_traits(values: Sequence[int]) -> set[Trait]:
    found = {Trait.ZERO} if 0 in values else set()
    if values and min(values) < 0:
        found.add(Trait.NEGATIVE)
    return found


def is_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(type(item) is int for item in value)


def flatten(value: Any) -> list[int]:
    if isinstance(value, list | tuple):
        return [number for item in value for number in flatten(item)]
    return [value] if isinstance(value, int) else []


def range_fault(values: Sequence[int], low: int, high: int) -> str | None:
    if values and not low <= min(values) <= max(values) <= high:
        return f"stay between {low:,} and {high:,}"
    return None


def length_fault(
    value: Sequence[Any], shortest: int, longest: int | None = None, unit: str = "item"
) -> str | None:
    if longest is not None and len(value) > longest:
        return f"hold at most {longest:,} {unit}(s)"
    return f"hold at least {shortest} {unit}(s)" if len(value) < shortest else None
