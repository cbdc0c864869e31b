"""Typing or pasting a table, and the words that go with any recording. It saves itself."""

from dataclasses import replace
from threading import Lock

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static, TextArea

from app.study.notebook import own_tables, runs
from app.study.notebook.runs import Recording
from app.study.notebook.table_draft import TableDraft
from app.study.notebook.table_export import as_rows
from app.study.text import LONGEST_FIELD
from app.tui.notebook.run_page import RunPage
from app.tui.notebook.table_grid import TableGrid
from app.tui.shell.dialogs import field, line_input
from app.tui.shell.page import Pane, titled
from app.views.runs import result
from app.views.text import plain

CELLS_FOR_A_SECOND = 2000
ROWS_SHOWN = 200


class TableEditor(RunPage):
    TITLE = "Notebook"
    ABOUT = (
        "Type into the grid as in a spreadsheet: Tab goes across, Enter starts the next row, and "
        "typing replaces a cell. Paste TSV, CSV or a Markdown table anywhere in it. Up from the "
        "header reaches the title. Everything is saved as you go."
    )
    DEFAULT_CSS = """
    TableEditor {
        & #words { height: auto; }
        & TextArea { height: auto; max-height: 3; padding: 0; }
        & #doubts { padding: 0 1; color: $text-warning; }
    }
    """
    BINDINGS = [
        Binding("ctrl+s", "back", "Done", tooltip="Return to the notebook; it is saved"),
        Binding("ctrl+g", "plot", "Plot", tooltip="Plot this table"),
        Binding("escape", "back", show=False),
    ]

    def __init__(self, recording: Recording | None = None, pasted: str = "") -> None:
        super().__init__()
        self.recording = recording or Recording(table=own_tables.as_table(()))
        self._sheet = TableDraft(as_rows(recording) if recording and recording.is_typed else ())
        self._above = self._sheet.paste(pasted) if pasted else []
        self._title_input = line_input(self.recording.title, "a name to find it by", id="title")
        self._title_input.max_length = LONGEST_FIELD
        self._hypothesis = _note(self.recording.hypothesis, "what you expect", "hypothesis")
        self._conclusion = _note(self.recording.conclusion, "what you make of it", "conclusion")
        self._grid = TableGrid(self._sheet)
        self._doubts = Static(id="doubts")
        self._saved = None if pasted else self._typed()
        # The newest of what is waiting to be stored. Saves take turns, in any thread.
        self._waiting = self._saved
        self._saving = Lock()

    def compose_body(self) -> ComposeResult:
        with titled(Vertical(id="words"), "About it"):
            yield field("Title", self._title_input)
            yield field("Hypothesis", self._hypothesis)
            yield field("Conclusion", self._conclusion)
        if not self.recording.is_typed:
            yield Pane("Result", result(self.recording, ROWS_SHOWN))
        else:
            self._grid.border_subtitle = "type or paste · Tab across · Enter down · ↑ to the title"
            yield titled(self._grid, "Table")
            yield self._doubts

    def on_mount(self) -> None:
        self._doubts.display = False
        self._keep_captions(self._above)
        is_blank = self.recording.is_typed and not any(map(any, self._sheet.rows))
        self.set_focus(self._grid.line if is_blank else self._title_input)
        self.save_soon()

    def _typed(self) -> tuple[dict[str, str], own_tables.Grid]:
        words = {
            "title": self._title_input.value,
            "hypothesis": self._hypothesis.text,
            "conclusion": self._conclusion.text,
        }
        return words, self._sheet.rows

    def autosave_seconds(self) -> float:
        """Each save keeps the whole table, so a very large one is saved less often."""
        cells = self._sheet.height * self._sheet.width
        return super().autosave_seconds() + cells / CELLS_FOR_A_SECOND

    def autosave(self) -> None:
        self._waiting = self._typed()
        self.shell.in_background(self._store)

    def save_work(self) -> None:
        self._waiting = self._typed()
        self._store()

    def action_back(self) -> None:
        """Leave once it is stored, which for a large table takes a moment."""
        self._waiting = self._typed()
        if self._sheet.height * self._sheet.width < CELLS_FOR_A_SECOND:
            super().action_back()
        else:
            self._grid.border_subtitle = "Saving…"
            self.shell.in_background(
                self._store, lambda _: self.shell.go.back() if self.is_active else None
            )

    def _store(self) -> None:
        with self._saving:
            if not (typed := self._waiting) or typed == self._saved:
                return
            words, grid = typed
            if not (self.recording.key or any(words.values()) or any(map(any, grid))):
                return
            edited = replace(
                self.recording,
                title=words["title"],
                hypothesis=words["hypothesis"],
                conclusion=words["conclusion"],
            )
            if edited.is_typed and not (self._saved and grid == self._saved[1]):
                edited = replace(edited, table=own_tables.as_table(grid))
                self.shell.soon(self._show_doubts, own_tables.doubts(grid))
            self.recording, self._saved = runs.save(self.study, edited), typed

    def _show_doubts(self, doubts: str) -> None:
        self._doubts.update(plain(doubts))
        self._doubts.display = bool(doubts)

    def shown_run(self) -> Recording:
        self.save_work()
        return self.recording

    def on_table_grid_pasted(self, event: TableGrid.Pasted) -> None:
        self._keep_captions(self._grid.paste(event.text))

    def _keep_captions(self, lines: list[str]) -> None:
        """Lines pasted above a table are its title, and then part of its hypothesis."""
        if lines and not self._title_input.value:
            self._title_input.value, *lines = lines
        if lines:
            self._hypothesis.text = "\n".join([self._hypothesis.text, *lines]).strip()

    def on_table_grid_changed(self) -> None:
        self.save_soon()

    def on_input_changed(self) -> None:
        self.save_soon()

    def on_text_area_changed(self) -> None:
        self.save_soon()

    def on_input_submitted(self) -> None:
        self.focus_next()


def _note(text: str, placeholder: str, id: str) -> TextArea:
    note = TextArea(text, placeholder=placeholder, id=id, compact=True)
    note.cursor_blink = note.highlight_cursor_line = False
    return note
