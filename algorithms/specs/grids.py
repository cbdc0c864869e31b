"""Arguments that are equally long rows, of numbers or of letters."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import batched, islice, product
from math import isqrt
from random import Random
from string import ascii_lowercase
from typing import Any

from algorithms.specs.drawing import grid_picture
from algorithms.specs.kind import (
    TINY,
    Kind,
    Style,
    Trait,
    flatten,
    range_fault,
    sign_traits,
    spread,
)
from algorithms.specs.values import LARGEST
from drills.core.shrink import shorter
from drills.core.spec import Arguments

LONGEST_DRAWN_SIDE = 14
TINY_SHAPES = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2))
TINY_GRIDS = 64
Rows = list[list[Any]]


@dataclass(frozen=True)
class _Rows(Kind):
    square: bool = field(default=False, kw_only=True)
    # The most rows, and the most columns.
    longest: int | None = field(default=None, kw_only=True)

    @abstractmethod
    def _cells(self, rng: Random, style: Style, count: int) -> list[Any]: ...

    @abstractmethod
    def _ends(self) -> Sequence[Any]:
        """The lowest cell and the highest."""

    @abstractmethod
    def _cell_fault(self, cells: list[Any]) -> str | None: ...

    def _tiny_cells(self) -> Sequence[Any]:
        return self._ends()

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> Rows:
        side = max(1, min(style.size, self.longest or LONGEST_DRAWN_SIDE, LONGEST_DRAWN_SIDE))
        rows, columns = rng.randint(1, side), rng.randint(1, side)
        if self.square or Trait.OBLONG in style.avoid:
            rows = columns = max(rows, columns)
        return _in_rows(self._cells(rng, style, rows * columns), columns)

    def tiny(self, earlier: Arguments) -> Iterable[Rows]:
        for rows, columns in TINY_SHAPES:
            every = product(self._tiny_cells(), repeat=rows * columns)
            yield from (_in_rows(cells, columns) for cells in islice(every, TINY_GRIDS))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Rows]:
        most = self.longest or size
        side = min(most, size if self.longest and most <= 30 else isqrt(size))
        shapes = [(1, size), (10, size // 10), (size, 1), (side, side)]
        low, high = self._ends()
        for rows, columns in dict.fromkeys((min(r, most), min(c, most)) for r, c in shapes):
            yield from ([[end] * columns] * rows for end in (low, high))
        yield [[(low, high)[(r + c) % 2] for c in range(side)] for r in range(side)]
        yield _winding(side, low, high)

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not (isinstance(value, list) and all(isinstance(row, list) for row in value)):
            return "be a list of rows, each a list"
        if len(set(map(len, value))) > 1:
            return "have rows of one length"
        if not (value and value[0]):
            return "have at least one cell"
        if self.square and len(value) != len(value[0]):
            return "have as many rows as columns"
        if self.longest and max(len(value), len(value[0])) > self.longest:
            return f"have at most {self.longest} rows and {self.longest} columns"
        return self._cell_fault([cell for row in value for cell in row])

    def size(self, value: Rows) -> int:
        """A search of a grid visits cells, though a hand follows 4 by 4 as it would 8 items."""
        return max(len(value), len(value[0]), len(value) * len(value[0]) // 2)

    def is_single(self, value: Rows) -> bool:
        return len(value) == len(value[0]) == 1

    def shorter(self, value: Rows) -> Iterable[Rows]:
        yield from shorter(value)
        for column in range(len(value[0])):
            narrower = [row[:column] + row[column + 1 :] for row in value]
            yield from (narrower, narrower[:column] + narrower[column + 1 :])

    def picture(self, value: Any) -> str:
        return grid_picture(value) if isinstance(value, list) else ""

    def traits(self, value: Rows, earlier: Arguments) -> set[Trait]:
        found = sign_traits(flatten(value))
        return found | {Trait.OBLONG} if len(value) != len(value[0]) else found


@dataclass(frozen=True)
class Matrix(_Rows):
    """Rows of ints, with at least one cell."""

    low: int = -LARGEST
    high: int = LARGEST
    _: KW_ONLY

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Rows]:
        for grid in super().extremes(size, earlier):
            yield grid
        yield _in_rows(spread(self.low, self.high, len(grid) ** 2), len(grid))

    def traits(self, value: Rows, earlier: Arguments) -> set[Trait]:
        found, cells = super().traits(value, earlier), flatten(value)
        return found | {Trait.DUPLICATE} if len(set(cells)) < len(cells) else found

    def _cells(self, rng: Random, style: Style, count: int) -> list[int]:
        window = style.window(self.low, self.high)
        if Trait.DUPLICATE in style.avoid and self.high - self.low > 2 * count:
            return rng.sample(
                Style(0, window[0], window[0] + count).window(self.low, self.high), count
            )
        values = rng.choices(window, k=rng.choice((min(style.size, 14) + 1, 2 * count)))
        if len(window) > 2 and Trait.ZERO in style.avoid:
            values = [value for value in values if value]
        return rng.choices(values or window, k=count)

    def _ends(self) -> Sequence[int]:
        return self.low, self.high

    def _tiny_cells(self) -> Sequence[int]:
        window = TINY.window(self.low, self.high)
        return window[1:3] if len(window) > 3 else window[:2]

    def _cell_fault(self, cells: list[Any]) -> str | None:
        if not all(type(cell) is int for cell in cells):
            return "hold whole numbers"
        return range_fault(cells, self.low, self.high)


@dataclass(frozen=True)
class Grid(_Rows):
    """Rows of one-letter strings, with at least one cell."""

    letters: str = ascii_lowercase

    def _cells(self, rng: Random, style: Style, count: int) -> list[str]:
        used = rng.sample(self.letters, min(len(self.letters), rng.choice((2, 3, 4, 9, 26))))
        return rng.choices(used, [rng.uniform(1, 3) for _ in used], k=count)

    def _ends(self) -> Sequence[str]:
        return self.letters[0], self.letters[-1]

    def _tiny_cells(self) -> Sequence[str]:
        return self.letters[:2]

    def _cell_fault(self, cells: list[Any]) -> str | None:
        if all(isinstance(cell, str) and len(cell) == 1 and cell in self.letters for cell in cells):
            return None
        return f'hold single characters in quotes, out of "{self.letters}"'


def steps_from(grid: Sequence[Sequence[Any]], row: int, column: int) -> Iterator[tuple[int, int]]:
    """The cells above, below, left and right of this one."""
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def _in_rows(cells: Iterable[Any], columns: int) -> Rows:
    return [list(row) for row in batched(cells, columns, strict=True)]


def _winding(side: int, wall: Any, path: Any) -> Rows:
    """One path that runs to and fro, which takes a depth-first search deepest."""
    return [
        [path if r % 2 == 0 or c == (0 if r % 4 == 3 else side - 1) else wall for c in range(side)]
        for r in range(side)
    ]
