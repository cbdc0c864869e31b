"""The learner's own tables, between a grid of typed text and a table of values."""

from collections.abc import Sequence
from itertools import zip_longest

from app.study.notebook.typed_numbers import NumberReader
from app.study.text import counted, tidy
from drills.core.errors import Refused
from drills.experiments.table import Cell, Row, Table

MOST_ROWS = 2000
MOST_COLUMNS = 30
LONGEST_CELL = 1000
# The header comes first. Rows may differ in length.
Grid = Sequence[Sequence[str]]


def check_size(grid: Grid) -> None:
    if len(grid) - 1 > MOST_ROWS:
        raise Refused(f"The table has more than the limit of {MOST_ROWS:,} rows.")
    if max(map(len, grid), default=0) > MOST_COLUMNS:
        raise Refused(f"The table has more than the limit of {MOST_COLUMNS} columns.")
    if any(len(text) > LONGEST_CELL for row in grid for text in row):
        raise Refused(f"A cell is longer than the limit of {LONGEST_CELL:,} characters.")


def without_empty_columns(grid: Grid) -> list[list[str]]:
    columns = [column for column in zip_longest(*grid, fillvalue="") if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def as_table(grid: Grid) -> Table:
    """The first column is the input. Empty rows and columns are left out."""
    tidied = [[text and tidy(text, "cell") for text in row] for row in grid]
    header, *body = without_empty_columns(tidied) or [[""]]
    input_name, *variants = _distinct_names(header)
    read = NumberReader(text for row in body for text in row).read
    rows = tuple(
        Row(read(first), {name: Cell(read(t)) for name, t in zip(variants, rest, strict=True)})
        for first, *rest in filter(any, body)
    )
    return Table(input_name, tuple(variants), rows)


def doubts(grid: Grid) -> str:
    """A sentence on the cells whose comma or point could be read in two ways, if any."""
    texts = [text for row in grid[1:] for text in row if text]
    doubtful = list(filter(NumberReader(texts).is_doubtful, texts))
    if not doubtful:
        return ""
    more = f" and {counted(len(doubtful) - 1, 'other')}" * (len(doubtful) > 1)
    return (
        f"Ambiguous, so kept as text: {doubtful[0]}{more}. "
        "Write decimals with a point, and thousands with no mark."
    )


def _distinct_names(header: Sequence[str]) -> list[str]:
    names: list[str] = []
    for place, typed in enumerate(header, 1):
        name = stem = typed or f"column {place}"
        copies = 1
        while name in names:
            copies += 1
            name = f"{stem} ({copies})"
        names.append(name)
    return names
