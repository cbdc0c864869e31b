"""The playground, on a page of its own."""

from textual.app import ComposeResult

from app.tui.practice.playground import Playground
from app.tui.shell.page import Page


class PlaygroundScreen(Page):
    TITLE = "Playground"
    ABOUT = "Change a score or a dial and watch the probabilities. Try a shift past 710."

    def compose_body(self) -> ComposeResult:
        yield Playground()
