"""The workbench's result: the verdict, and for a problem the measured growth with its plot."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.widgets import Static

from algorithms.complexity.measurement import Measurement
from app.tui.shell.page import Pane
from app.views.text import MUTED, plain
lazy from app.tui.widgets.plot import Plot, Series

BAR_WIDTH = 20


def progress_bar(doing: str, share: float) -> Text:
    filled = round(share * BAR_WIDTH)
    return plain(f"{doing}  {'━' * filled}{'╌' * (BAR_WIDTH - filled)}", MUTED)


class ResultPane(Pane):
    DEFAULT_CSS = """
    ResultPane #growth { display: none; }
    ResultPane Plot { height: 1fr; min-height: 9; }
    """

    def __init__(self) -> None:
        super().__init__("Result", plain("Ctrl+R runs your code.", MUTED), id="result")
        self._outcome = Group()
        self._growth = Static(id="growth")
        self.compose_add_child(self._growth)

    def show_outcome(self, title: str, passed: bool | None, *parts: RenderableType) -> None:
        self._outcome = Group(*parts)
        self.show(self._outcome, title)
        self.set_class(passed is True, "-good")
        self.set_class(passed is False, "-bad")
        self._growth.display = False
        self.query("Plot").remove()

    def show_lead(self, lead: RenderableType | None) -> None:
        """Put something above the verdict, or take it away."""
        self.show(Group(lead, self._outcome) if lead else self._outcome)

    def show_progress(self, share: float) -> None:
        self._say(progress_bar("Measuring growth", share))

    def show_measurement(self, measured: Measurement, in_words: str) -> None:
        self._say(plain(in_words, "bold"))
        self.query("Plot").remove()
        if measured.curves:
            plot = Plot()
            series = [Series(curve.shape, curve.points) for curve in measured.curves]
            plot.show(series, x_label="n", y_label=measured.curves[0].unit, log_x=True, log_y=True)
            self.mount(plot)
            self.screen.add_class("-plotted")  # a small screen lends it the editor's rows

    def _say(self, text: RenderableType) -> None:
        self._growth.update(text)
        self._growth.display = True
