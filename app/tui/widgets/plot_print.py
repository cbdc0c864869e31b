"""A plot for the command line: the widget is drawn off screen, and its lines are printed."""

from typing import Any

from rich.segment import Segment, Segments
from rich.style import Style
from textual.app import App, ComposeResult
from textual.pilot import Pilot

from app.study.notebook.curves import Curves
from app.tui.widgets.plot import Plot

HEIGHT = 20
WIDEST = 120


class _OffScreen(App[list[Segment]]):
    def __init__(self, curves: Curves) -> None:
        super().__init__()
        # The terminal's own colours suit its background, light or dark.
        self.theme = "ansi-dark"
        self._curves = curves

    def compose(self) -> ComposeResult:
        yield Plot()

    async def photograph(self, pilot: Pilot[Any]) -> None:
        self.query_one(Plot).show_curves(self._curves)
        await pilot.pause()
        await pilot.pause()
        segments = []
        for strip in self.screen._compositor.render_strips():
            segments += [
                Segment(text, style and Style(color=style.color)) for text, style, _ in strip
            ]
            segments.append(Segment.line())
        self.exit(segments)


def printed(curves: Curves, width: int) -> Segments:
    app = _OffScreen(curves)
    size = min(width, WIDEST), HEIGHT
    return Segments(app.run(headless=True, size=size, auto_pilot=app.photograph) or [])
