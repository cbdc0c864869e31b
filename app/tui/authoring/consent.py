"""Showing a post's code, and asking whether it may run."""

from collections.abc import Sequence

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer

from app.tui.shell.dialogs import Dialog
from app.tui.shell.page import Pane
from app.views.mistake_pages import code
from app.views.text import CAUTION, plain


class RunCodeDialog(Dialog[bool]):
    BINDINGS = [
        Binding("y", "answer(True)", "Run it", tooltip="Run this code, and make the drills"),
        Binding("n", "answer(False)", "Add the day without them", tooltip="Run nothing"),
        Binding("escape", "cancel", "Back", tooltip="Return to the form"),
    ]

    def __init__(self, functions: Sequence[str], source: str) -> None:
        super().__init__("Run the post's code?")
        self._functions, self._source = functions, source

    def compose(self) -> ComposeResult:
        question = (
            f"To make drills of {', '.join(self._functions)}, this code has to run, with your "
            "rights. Read it, then press y to run it or n to do without.\n"
        )
        yield Pane(self.caption, Group(plain(question, CAUTION), code(self._source)), id="box")
        yield Footer(compact=True, show_command_palette=False)

    def action_answer(self, agrees: bool) -> None:
        self.finish(agrees)
