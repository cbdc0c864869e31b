"""Two recordings side by side."""

from textual.app import ComposeResult
from textual.binding import Binding

from app.study.notebook.runs import Recording
from app.tui.shell.page import Page, Pane
from app.views.runs import comparison

MOST_CELLS = 300


class RunComparison(Page):
    TITLE = "Compare"
    ABOUT = "Rows are matched by their first column, and columns by name."
    BINDINGS = [
        Binding("d", "flip", "Differences only", tooltip="Hide or show the cells that agree"),
    ]

    def __init__(self, first: Recording, second: Recording) -> None:
        super().__init__()
        self._pair = first, second
        self._only_differences = False
        self._pane = Pane("Every cell", comparison(first, second, most=MOST_CELLS))

    def compose_body(self) -> ComposeResult:
        yield self._pane

    def action_flip(self) -> None:
        only = self._only_differences = not self._only_differences
        shown = comparison(*self._pair, only_differences=only, most=MOST_CELLS)
        self._pane.show(shown, "Differences only" if only else "Every cell")
