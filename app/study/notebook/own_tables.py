"""The learner's own tables, between a grid of typed text and a table of values."""

from collections.abc import Sequence
from itertools import zip_longest

from app.study.notebook.columns import column_table
from app.study.notebook.typed_numbers import NumberReader
from app.study.text import counted, tidy
from drills.core.errors import Refused
from drills.experiments.table import Cell, Row, Table

# Of any table or log.
MOST_LINES = 1_000_000
MOST_SERIES = 500
MOST_CELLS = 5_000_000
# Of a table in the grid. A larger one is held as columns, and its cells cannot be edited.
MOST_ROWS = 2000
MOST_COLUMNS = 30
LONGEST_CELL = 1000
# The header comes first. Rows may differ in length.
Grid = Sequence[Sequence[str]]


def fits_the_grid(grid: Grid) -> bool:
    return len(grid) - 1 <= MOST_ROWS and max(map(len, grid), default=0) <= MOST_COLUMNS


def check_extent(rows: int, series: int) -> None:
    if series > MOST_SERIES:
        raise Refused(f"It has more than the limit of {MOST_SERIES} columns.")
    if rows * series > MOST_CELLS:
        raise Refused(f"It has more than the limit of {MOST_CELLS:,} cells (rows × columns).")


def check_typed_size(grid: Grid) -> None:
    if not fits_the_grid(grid):
        raise Refused(
            f"The grid has a limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns. "
            "Paste or import a larger table in the notebook's list."
        )
    check_cells(grid)


def check_cells(grid: Grid) -> None:
    if any(len(text) > LONGEST_CELL for row in grid for text in row):
        raise Refused(f"A cell is longer than the limit of {LONGEST_CELL:,} characters.")


def without_empty_columns(grid: Grid) -> list[list[str]]:
    columns = [column for column in zip_longest(*grid, fillvalue="") if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def as_table(grid: Grid) -> Table:
    """The first column is the input. Empty rows and columns are left out."""
    tidied = [[_tidied(text) for text in row] for row in grid]
    header, *body = without_empty_columns(tidied) or [[""]]
    input_name, *variants = _distinct_names(header)
    read = NumberReader(text for row in body for text in row).read
    if not fits_the_grid([header, *body]):
        inputs, *others = (list(map(read, texts)) for texts in zip(*body, strict=True))
        return column_table(input_name, inputs, dict(zip(variants, others, strict=True)))
    rows = tuple(
        Row(read(first), {name: Cell(read(t)) for name, t in zip(variants, rest, strict=True)})
        for first, *rest in filter(any, body)
    )
    return Table(input_name, tuple(variants), rows)


def doubts(grid: Grid) -> str:
    """A sentence on the cells whose comma or point could be read in two ways, if any."""
    texts = [text for row in grid[1:] for text in row if text]
    reader = NumberReader(texts)
    doubtful = [t for t in texts if not reader.is_plain(t) and reader.is_doubtful(t)]
    if not doubtful:
        return ""
    more = f" and {counted(len(doubtful) - 1, 'other')}" * (len(doubtful) > 1)
    return (
        f"Ambiguous, so kept as text: {doubtful[0]}{more}. "
        "Write decimals with a point, and thousands with no mark."
    )


def _tidied(text: str) -> str:
    return text.strip() if text.isascii() and text.isprintable() else tidy(text, "cell")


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
