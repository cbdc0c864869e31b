"""One recording as a plot, or several laid over each other. Runs in progress are followed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from app.study.errors import Refused
from app.study.notebook import runs
from app.study.notebook.curves import Curves, View, curves, grouping_columns, numeric_columns
from app.study.notebook.runs import Recording
from app.study.notebook.tracking import live
from app.study.plan.today import Today
from app.tui.notebook.loader import POLL_S, Loader
from app.tui.shell.dialogs import ChoiceDialog
from app.tui.shell.page import Page, titled
from app.tui.widgets.plot import Plot
from app.views.outcomes import side_by_side
from app.views.runs import run_name
from app.views.text import one_line

SMOOTHINGS = (0, 0.6, 0.9, 0.99)


class _Drawn(NamedTuple):
    recordings: list[Recording]
    curves: Curves
    columns: list[str]


class RunPlot(Page):
    ABOUT = (
        "A point that has no place, such as nan or inf, is marked on the frame and never joined."
    )
    DEFAULT_CSS = "RunPlot #runs { height: auto; max-height: 45%; }"
    BINDINGS = [
        Binding("s", "series", "Series", tooltip="Add a series to the plot, or take one off"),
        Binding("c", "column", "Next", tooltip="Show each series alone in turn"),
        Binding("a", "axis", "X axis", tooltip="Choose the column along the x axis", show=False),
        Binding(
            "g", "group", "Group", tooltip="Draw a curve for each value of a column", show=False
        ),
        Binding("m", "smooth", "Smooth", tooltip="Smooth the curves more, then not at all"),
        Binding("y", "flip('y')", "Log y", tooltip="Switch y between log and linear"),
        Binding("x", "flip('x')", "Log x", tooltip="Switch x between log and linear", show=False),
        Binding("p,ctrl+g", "back", show=False),
    ]

    def __init__(self, recordings: Sequence[Recording]) -> None:
        super().__init__()
        self._drawn = _Drawn(list(recordings), Curves("", {}, False, False), [])
        self._view = View()
        self._plot = Plot("There are no numbers to plot yet.")
        self._table = titled(Static(id="runs"), "What differs, and how each ended")
        self._loader = Loader(self, self._draw)
        self._in_progress: dict[str, int] = {}

    def heading(self, today: Today) -> str:
        return "Plot"

    def compose_body(self) -> ComposeResult:
        first, *others = self._drawn.recordings
        name = f"{len(others) + 1} runs" if others else run_name(first.title, first.settings)
        yield titled(self._plot, name)
        if others:
            yield self._table

    def on_mount(self) -> None:
        self._plot.border_subtitle = "Reading…"
        self._change()
        self.set_interval(POLL_S, self._follow)

    def _follow(self) -> None:
        keys = {one.key for one in self._drawn.recordings}
        now = {key: size for key, size in live.running(self.study).items() if key in keys}
        if now != self._in_progress:
            self._in_progress = now
            self._change()

    def _change(self, **changes: Any) -> None:
        view = self._view = replace(self._view, **changes)

        def load() -> _Drawn:
            fresh = [self._latest(one) for one in self._drawn.recordings]
            return _Drawn(fresh, curves(fresh, view), numeric_columns(fresh))

        self._loader.ask(load)

    def _latest(self, run: Recording) -> Recording:
        if not run.command or run.exit_status is not None:
            return run
        return live.so_far(self.study, next(iter(runs.recordings(self.study, key=run.key)), run))

    def _draw(self, drawn: _Drawn) -> None:
        self._drawn = drawn
        self._plot.show_curves(drawn.curves)
        self._table.update(side_by_side(drawn.recordings, drawn.curves.series))
        smoothing = f"smoothed {self._view.smoothing}" * bool(self._view.smoothing)
        remarks = filter(None, (smoothing, "running" * bool(self._in_progress)))
        self._plot.border_subtitle = one_line(
            " · ".join(remarks) or "a picks the x axis · g groups"
        )

    @property
    def _plottable(self) -> list[str]:
        drawn = self._drawn.curves
        return [name for name in self._drawn.columns if name not in (drawn.x_label, drawn.group)]

    def action_flip(self, axis: str) -> None:
        name = f"log_{axis}"
        chosen = getattr(self._view, name)
        self._change(
            **{name: not (getattr(self._drawn.curves, name) if chosen is None else chosen)}
        )

    def action_column(self) -> None:
        turns = [None, *((name,) for name in self._plottable)]
        if self._view.series is None and self._drawn.curves.series in turns:
            at = turns.index(self._drawn.curves.series)
        else:
            at = turns.index(self._view.series) if self._view.series in turns else 0
        self._change(series=turns[(at + 1) % len(turns)])

    def action_smooth(self) -> None:
        turn = SMOOTHINGS.index(self._view.smoothing) + 1
        self._change(smoothing=SMOOTHINGS[turn % len(SMOOTHINGS)])

    def action_series(self) -> None:
        names, shown = self._plottable, self._drawn.curves.series

        def toggle(index: int) -> None:
            chosen = tuple(name for name in names if (name in shown) != (name == names[index]))
            self._change(series=chosen or None)

        options = [f"{'✓' if name in shown else ' '} {name}" for name in names]
        if options:
            self.shell.ask(ChoiceDialog("Add a series, or take one off", options), toggle)

    def action_axis(self) -> None:
        if names := self._drawn.columns:
            dialog = ChoiceDialog("Along the x axis", names)
            self.shell.ask(dialog, lambda index: self._change(x=names[index]))

    def action_group(self) -> None:
        def offer(found: list[str]) -> None:
            if not found:
                raise Refused("No column has a few values that repeat, so none can group the rows.")
            names = ["", *found]
            dialog = ChoiceDialog("A curve for each value of", ["No grouping", *found])
            if self.is_active:
                self.shell.ask(dialog, lambda index: self._change(group=names[index]))

        self.shell.in_background(lambda: grouping_columns(self._drawn.recordings[0].table), offer)
