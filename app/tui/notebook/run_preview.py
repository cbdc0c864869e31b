"""The highlighted run of the notebook: its page, and its curves if it has any."""

from typing import NamedTuple

from rich.console import RenderableType
from textual.containers import Container

from app.study.notebook import runs
from app.study.notebook.columns import is_columnar
from app.study.notebook.curves import Curves, curves
from app.study.notebook.tracking import live
from app.tui.notebook.loader import Loader
from app.tui.shell.page import Page, Pane, titled
from app.views.runs import run_page
from app.views.text import plain
lazy from app.tui.widgets.plot import Plot

PREVIEW_ROWS = 60
LOG_PREVIEW_ROWS = 5


class _Loaded(NamedTuple):
    key: str
    title: str
    page: RenderableType
    curves: Curves | None


class RunPreview(Container):
    DEFAULT_CSS = """
    RunPreview, RunPreview > * { height: 1fr; }
    .-narrow RunPreview { layout: horizontal; }
    .-narrow RunPreview > * { width: 1fr; }
    """

    def __init__(self, page: Page) -> None:
        self._pane = Pane("")
        super().__init__(self._pane)
        self.shown_key = ""
        self._study = page.study
        self._plot: Plot | None = None
        self._loader = Loader(page, self._show)

    def load(self, key: str, *, is_running: bool, otherwise: str) -> None:
        """Show the run with this key, or the words `otherwise` if there is none."""

        def read() -> _Loaded:
            for stored in runs.recordings(self._study, key=[key]) if key else ():
                run = live.so_far(self._study, stored)
                drawn = curves([run]) if run.outcomes or is_columnar(run.table) else None
                rows = LOG_PREVIEW_ROWS if is_columnar(run.table) else PREVIEW_ROWS
                return _Loaded(key, run.title, run_page(run, rows, is_running=is_running), drawn)
            return _Loaded("", "", plain(otherwise), None)

        self._loader.ask(read)

    def _show(self, loaded: _Loaded) -> None:
        key, title, page, drawn = loaded
        if key and key == self.shown_key:
            self._pane.body.update(page)
            titled(self._pane, title)
        else:
            self._pane.show(page, title)
        self.shown_key = key
        if drawn and not self._plot:
            self._plot = titled(Plot(), "Curves")
            self.mount(self._plot)
        if self._plot:
            self._plot.display = bool(drawn and drawn.points)
            if drawn:
                self._plot.show_curves(drawn)
