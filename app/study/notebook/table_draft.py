"""A table while it is being typed: its cells, a cursor, and changes that can be undone."""

from collections import deque

from app.study.notebook import own_tables
from app.study.notebook.table_reading import copied_cells, find_table, with_header

UNDO_DEPTH = 200
# Rows are shared between versions, which makes an undo step cheap to keep.
Rows = list[tuple[str, ...]]


class TableDraft:
    """Row 0 is the header. The cursor may go one row or column past the end, to add to it."""

    def __init__(self, grid: own_tables.Grid = ()) -> None:
        self.rows: Rows = [tuple(row) for row in grid] or [()]
        self.row = self.column = 0
        self._before: deque[tuple[Rows, int, int]] = deque(maxlen=UNDO_DEPTH)
        self._typing = False

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return max(map(len, self.rows))

    def text(self, row: int, column: int) -> str:
        cells = self.rows[row] if row < self.height else ()
        return cells[column] if column < len(cells) else ""

    def go_to(self, row: int, column: int) -> None:
        self.row = max(0, min(row, self.height, own_tables.MOST_ROWS))
        self.column = max(0, min(column, self.width, own_tables.MOST_COLUMNS - 1))
        self._typing = False

    def type_over(self, text: str) -> None:
        """All that is typed in one visit to a cell is undone together."""
        if not self._typing:
            self._before.append((self.rows, self.row, self.column))
        self.rows, self._typing = self._overlaid([[text]]), True

    def paste(self, text: str) -> list[str]:
        """Lay a table over the cells from the cursor on, and return the lines above it."""
        if any(map(any, self.rows)) and "\t" in text:
            # Cells copied from a spreadsheet have no header to go by, and keep their places.
            self._change(self._overlaid(copied_cells(text)))
            return []
        found = find_table(text)
        self._change(self._overlaid(found.grid if self.row else with_header(found.grid)))
        return found.above

    def insert_row(self) -> None:
        self._change([*self.rows[: self.row], (), *self.rows[self.row :]])

    def delete_row(self) -> None:
        self._change(self.rows[: self.row] + self.rows[self.row + 1 :] or [()])

    def insert_column(self) -> None:
        self._change([(*row[: self.column], "", *row[self.column :]) for row in self.rows])

    def delete_column(self) -> None:
        self._change([row[: self.column] + row[self.column + 1 :] for row in self.rows])

    def undo(self) -> None:
        if self._before:
            self.rows, row, column = self._before.pop()
            self.go_to(row, column)

    def _change(self, rows: Rows) -> None:
        own_tables.check_typed_size(rows)
        self._before.append((self.rows, self.row, self.column))
        self.rows = rows
        self.go_to(self.row, self.column)

    def _overlaid(self, block: own_tables.Grid) -> Rows:
        rows = self.rows + [()] * (self.row + len(block) - self.height)
        for index, cells in enumerate(block, self.row):
            old = rows[index] + ("",) * (self.column - len(rows[index]))
            rows[index] = (*old[: self.column], *cells, *old[self.column + len(cells) :])
        return rows
