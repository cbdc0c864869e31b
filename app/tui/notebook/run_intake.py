"""The ways into the notebook: a typed table, a paste, a file and a tracked script."""

from collections.abc import Callable
from pathlib import Path

from app.study.errors import Refused
from app.study.notebook import own_tables, runs
from app.tui.notebook.run_page import typed_path
from app.tui.notebook.table_grid import is_block
from app.tui.shell.dialogs import LineDialog
from app.tui.shell.page import Page
lazy from app.study.notebook import importing
lazy from app.tui.notebook.table_editor import TableEditor
lazy from app.tui.notebook.track_form import TrackForm


class RunIntake:
    def __init__(self, page: Page, show_new: Callable[[], None]) -> None:
        self._page, self._shell, self._show_new = page, page.shell, show_new

    def type_table(self, pasted: str = "") -> None:
        self._page.app.push_screen(TableEditor(pasted=pasted))
        self._show_new()

    def paste(self, pasted: str) -> None:
        def read() -> list[importing.Imported]:
            """Nothing, for a table that belongs in the grid."""
            try:
                found = importing.read_text(text, "Pasted log")
            except Refused:
                if text.count("\n") > own_tables.MOST_ROWS:
                    raise
                return []
            return self._keep(found) if found[1:] or not found[0].recording.is_typed else []

        text = pasted.replace("\r\n", "\n").replace("\r", "\n")
        if is_block(text):
            self._shell.in_background(
                read, lambda kept: self._show_new() if kept else self.type_table(text)
            )

    def ask_for_file(self) -> None:
        dialog = LineDialog(
            "Import a training log, or a CSV, Markdown or .xlsx file", "", "its path"
        )
        self._shell.ask(dialog, lambda name: self._import(typed_path(name)))

    def ask_for_script(self) -> None:
        self._shell.ask(TrackForm(), lambda _: self._show_new())

    def _import(self, path: Path) -> None:
        self._shell.say(f"Reading {path.name}…")
        self._shell.in_background(
            lambda: self._keep(importing.read_file(path)), lambda _: self._show_new()
        )

    def _keep(self, found: list[importing.Imported]) -> list[importing.Imported]:
        runs.save_new(self._page.study, [one.recording for one in found])
        for doubts in filter(None, (one.doubts for one in found)):
            self._shell.say(doubts, "warning")
        return found
