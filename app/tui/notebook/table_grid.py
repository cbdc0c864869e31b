"""A grid to type a table into. One input line edits whichever cell the cursor is on."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label

from app.study.notebook.own_tables import LONGEST_CELL
from app.study.notebook.table_draft import TableDraft
from app.study.text import printable
from app.views.text import ACCENT, MUTED, one_line

NARROWEST, WIDEST = 8, 24
GUTTER = 5
MOVES = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "tab": (0, 1),
    "shift+tab": (0, -1),
    "pageup": (-10, 0),
    "pagedown": (10, 0),
}
# An input line holds no line breaks, so a cell's own are shown as this.
BREAK = "⏎"


def is_block(pasted: str) -> bool:
    """Whether pasted text is more than one cell."""
    return "\t" in pasted or len(pasted.strip().splitlines()) > 1


class Cells(Widget):
    """Draws only the cells in view, so that a long table is as quick as a short one."""

    def __init__(self, grid: TableGrid) -> None:
        super().__init__()
        self._grid = grid
        self._top, self._left = 1, 0
        self._widths: dict[int, int] = {}

    def render(self) -> Text:
        sheet, body = self._grid.sheet, max(self.size.height - 1, 1)
        self._top = max(min(self._top, sheet.row), sheet.row - body + 1, 1)
        rows = [0, *range(self._top, min(self._top + body, sheet.height + 1))]

        def width(column: int) -> int:
            longest = max(one_line(sheet.text(row, column)).cell_len for row in rows)
            return min(max(longest, NARROWEST), WIDEST)

        self._left = min(self._left, sheet.column)
        while self._left < sheet.column and self.size.width < GUTTER + sum(
            width(column) + 1 for column in range(self._left, sheet.column + 1)
        ):
            self._left += 1
        self._widths = {column: width(column) for column in range(self._left, sheet.width + 1)}
        return Text("\n", no_wrap=True, overflow="ellipsis").join(map(self._line, rows))

    def _line(self, row: int) -> Text:
        sheet = self._grid.sheet
        line = Text.assemble((f"{row or '':>{GUTTER - 1}} ", MUTED))
        for column, width in self._widths.items():
            cell = one_line(sheet.text(row, column), "" if row else f"bold {ACCENT}")
            cell = cell or Text("·" if row else "name", MUTED)
            cell.truncate(width, pad=True)
            if (row, column) == (sheet.row, sheet.column):
                cell.stylize("reverse" if self._grid.has_focus_within else "underline")
            line += Text.assemble(cell, ("│", MUTED))
        return line

    def on_click(self, event: events.Click) -> None:
        edge = GUTTER
        for column, width in self._widths.items():
            if event.x <= (edge := edge + width + 1) - 1:
                self._grid.go_to(event.y and self._top + event.y - 1, column)
                break
        self._grid.line.focus()

    def on_mouse_scroll_down(self) -> None:
        self._grid.move(3, 0)

    def on_mouse_scroll_up(self) -> None:
        self._grid.move(-3, 0)


class CellLine(Input):
    """Moves are made as each key arrives, so that fast typing never lands in the wrong cell."""

    def __init__(self, grid: TableGrid) -> None:
        super().__init__(compact=True, max_length=LONGEST_CELL, id="cell")
        self.cursor_blink = False
        self._grid = grid

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(printable(text), start, end)

    def watch_value(self, value: str) -> None:
        self._grid.type_over(value.replace(BREAK, "\n"))

    def on_key(self, event: events.Key) -> None:
        untouched = self.selected_text == self.value
        inside = {"left": self.cursor_position > 0, "right": not self.cursor_at_end}
        if not untouched and inside.get(event.key):
            return
        if self._grid.press(event.key):
            event.stop()
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if is_block(event.text):
            event.stop()
            event.prevent_default()
            self.post_message(TableGrid.Pasted(event.text))


class TableGrid(Vertical):
    DEFAULT_CSS = """
    TableGrid {
        & Horizontal { height: 1; }
        & Label { color: $text-muted; margin-right: 1; max-width: 30; }
        & CellLine { width: 1fr; }
        & Cells { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS = [
        Binding("f2", "amend", "Amend", tooltip="Edit the cell without replacing it", show=False),
        Binding("ctrl+o", "change('insert_row')", "Add row", tooltip="Insert a row above"),
        Binding(
            "ctrl+k", "change('delete_row')", "Delete row", tooltip="Delete this row", priority=True
        ),
        Binding(
            "ctrl+t",
            "change('insert_column')",
            "Add column",
            tooltip="Insert a column to the left",
            show=False,
        ),
        Binding(
            "ctrl+l",
            "change('delete_column')",
            "Delete column",
            tooltip="Delete this column",
            show=False,
        ),
        Binding("ctrl+z", "change('undo')", "Undo", tooltip="Take back the last change"),
    ]

    class Changed(Message):
        """Something in the sheet is different."""

    class Pasted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, sheet: TableDraft) -> None:
        super().__init__()
        self.sheet = sheet
        self._place = Label()
        self._cells = Cells(self)
        self.line = CellLine(self)
        # As in a spreadsheet, Enter returns to the column where a run of tabs began.
        self._home_column = 0
        self._loaded = False

    def compose(self) -> ComposeResult:
        yield Horizontal(self._place, self.line)
        yield self._cells

    def on_mount(self) -> None:
        self._show_cursor()
        self._loaded = True

    def on_descendant_focus(self) -> None:
        self._cells.refresh()

    def on_descendant_blur(self) -> None:
        self._cells.refresh()

    def press(self, key: str) -> bool:
        """Return whether the key moved the cursor. Up from the header leaves the grid."""
        sheet, home = self.sheet, self._home_column
        if key == "enter":
            self.go_to(sheet.row + 1, home)
        elif (key == "up" and not sheet.row) or (key == "shift+tab" and not sheet.column):
            self.screen.focus_previous()
        elif key in MOVES:
            self.move(*MOVES[key])
            self._home_column = home if key == "tab" else sheet.column
        return key == "enter" or key in MOVES

    def move(self, down: int, across: int) -> None:
        self.go_to(self.sheet.row + down, self.sheet.column + across)

    def go_to(self, row: int, column: int) -> None:
        self.sheet.go_to(row, column)
        self._home_column = self.sheet.column
        self._show_cursor()

    def type_over(self, text: str) -> None:
        if self._loaded and text != self.sheet.text(self.sheet.row, self.sheet.column):
            self.sheet.type_over(text)
            self._cells.refresh()
            self.post_message(self.Changed())

    def paste(self, text: str) -> list[str]:
        """Return the lines above the pasted table."""
        above = self.sheet.paste(text)
        self._show_change()
        return above

    def action_amend(self) -> None:
        self.line.action_end()

    def action_change(self, change: str) -> None:
        getattr(self.sheet, change)()
        self._show_change()

    def _show_change(self) -> None:
        self._show_cursor()
        self.post_message(self.Changed())

    def _show_cursor(self) -> None:
        row, column = self.sheet.row, self.sheet.column
        name = self.sheet.text(0, column) or f"column {column + 1}"
        self._place.update(
            one_line(f"{name}, row {row}" if row else f"Name of column {column + 1}")
        )
        self.line.value = self.sheet.text(row, column).replace("\n", BREAK)
        self.line.select_all()
        self._cells.refresh()
