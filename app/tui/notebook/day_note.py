"""The place to write what the day taught. It saves itself."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TextArea

from app.study.notebook import day_notes
from app.tui.notebook.run_page import AUTOSAVE_S
from app.tui.shell.dialogs import Dialog


class DayNoteDialog(Dialog[None]):
    DEFAULT_CSS = "DayNoteDialog #box TextArea { height: 12; max-height: 12; }"
    BINDINGS = [Binding("ctrl+s", "cancel", "Done", tooltip="Close it; it is saved")]

    def __init__(self) -> None:
        super().__init__("What I learned today")
        self._day = self.study.today
        self._saved = day_notes.read(self.study, self._day)
        hint = "In your own words. It opens the day's post, which e on Today exports."
        self._text = TextArea(self._saved, placeholder=hint, compact=True)
        self._text.cursor_blink = self._text.highlight_cursor_line = False

    def compose_body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self._text.move_cursor(self._text.document.end)
        self.set_interval(AUTOSAVE_S, self.try_to_save)

    def save_work(self) -> None:
        if (typed := self._text.text) != self._saved:
            day_notes.save(self.study, self._day, self._saved, typed)
            self._saved = typed

    def finish(self, result: None) -> None:
        self.save_work()
        super().finish(result)
