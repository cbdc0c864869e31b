"""A recording as a plot."""

from textual.app import ComposeResult
from textual.binding import Binding

from app.study.notebook.curves import curves
from app.study.notebook.runs import Recording
from app.study.plan.today import Today
from app.tui.shell.page import Page, titled
from app.tui.widgets.plot import Plot, Series
from app.views.runs import run_name


class RunPlot(Page):
    ABOUT = (
        "A point that has no place, such as nan or inf, is marked on the frame and never joined."
    )
    BINDINGS = [
        Binding("x", "flip('x')", "Log x", tooltip="Switch the x axis between log and linear"),
        Binding("y", "flip('y')", "Log y", tooltip="Switch the y axis between log and linear"),
        Binding("c", "column", "Column", tooltip="Show each column alone in turn, then all"),
        Binding("p,ctrl+g", "back", show=False),
    ]

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self._recording = recording
        self._curves = curves([recording])
        self._log = {"x": self._curves.log_x, "y": self._curves.log_y}
        # Counted from 1; 0 shows them all.
        self._column = 0
        self._plot = Plot("There are no numbers to plot beside the first column.")

    def heading(self, today: Today) -> str:
        return "Plot"

    def compose_body(self) -> ComposeResult:
        yield titled(self._plot, run_name(self._recording.title, self._recording.settings))

    def on_mount(self) -> None:
        self._draw()

    def action_flip(self, axis: str) -> None:
        self._log[axis] = not self._log[axis]
        self._draw()

    def action_column(self) -> None:
        self._column = (self._column + 1) % (len(self._curves.points) + 1)
        self._draw()

    def _draw(self) -> None:
        series = [Series(name, points) for name, points in self._curves.points.items()]
        self._plot.show(
            [series[self._column - 1]] if self._column else series,
            x_label=self._curves.x_label,
            log_x=self._log["x"],
            log_y=self._log["y"],
        )
