"""The form that starts a tracked run."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from app.study.notebook.tracking.launching import launch
from app.tui.shell.dialogs import Form, field, line_input
from app.views.text import plain


class TrackForm(Form[bool]):
    BINDINGS = [Binding("ctrl+s", "submit", "Run", tooltip="Start it")]

    def __init__(self) -> None:
        super().__init__("Run a script, and record its numbers")
        self._command = line_input(placeholder="python train.py --lr {lr}")
        self._settings = line_input(placeholder="lr=0.1,0.01 makes a run for each")
        self._hypothesis = line_input(placeholder="what you expect to see")

    def compose_body(self) -> ComposeResult:
        yield field("Command", self._command)
        yield field("Settings", self._settings)
        yield field("Hypothesis", self._hypothesis)
        yield Static(plain(f"It runs in {Path.cwd()}, and goes on if you quit."), classes="remark")

    def submit(self) -> bool:
        launch(self._command.value, self._settings.value, self._hypothesis.value)
        return True
