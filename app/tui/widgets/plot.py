"""A line plot that takes any floats, with log axes and a legend. Importing it loads NumPy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from app.study.notebook.curves import Curves
from app.tui.widgets.plot_axis import Axis, fault
from app.tui.widgets.plot_chart import X_MARKS, Y_MARKS, PlotChart, colour_variable, marker

_GAP = Content("  ")
_NAME_WIDTHS = (40, 24, 16, 12, 9, 7, 5)


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[tuple[float, float]]


def _one_line(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if c.isprintable())


def _flow(items: list[Content], width: int) -> list[Content]:
    lines: list[Content] = []
    for item in items:
        if lines and (lines[-1] + _GAP + item).cell_length <= width:
            lines[-1] += _GAP + item
        else:
            lines.append(item)
    return lines


class Plot(Widget):
    DEFAULT_CSS = """
    Plot {
        height: 1fr;
        layers: chart caption;
        & > Static { text-wrap: nowrap; text-overflow: ellipsis; }
        & > PlotChart, & > .legend, & > .empty { layer: chart; }
        & > .caption { layer: caption; width: auto; color: $text-muted; }
        & > .empty {
            height: 1fr;
            content-align: center middle;
            text-align: center;
            text-wrap: wrap;
            color: $text-muted;
        }
    }
    """

    def __init__(
        self, empty: str = "Nothing to plot", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._chart = PlotChart()
        self._caption = Static(classes="caption")
        self._legend = Static(classes="legend")
        self._empty = Static(empty, markup=False, classes="empty")
        self.show(())

    def compose(self) -> ComposeResult:
        yield from (self._chart, self._caption, self._legend, self._empty)

    def show(
        self,
        series: Sequence[Series],
        *,
        x_label: str = "",
        y_label: str = "",
        log_x: bool = False,
        log_y: bool = False,
    ) -> None:
        """Replace what is drawn. Points are joined in the order given."""
        self._series = [
            Series(_one_line(one.name), [(float(x), float(y)) for x, y in one.points])
            for one in series
        ]
        self._points = [point for one in self._series for point in one.points]
        self._x = Axis((x for x, _ in self._points), log_x)
        self._y = Axis((y for _, y in self._points), log_y)
        self._labels = [
            f"{arrow} {_one_line(label)}".strip() + (" (log)" if log else "")
            for arrow, label, log in (("↑", y_label, log_y), ("→", x_label, log_x))
            if label or log
        ]
        self._empty.display = not self._points
        self._chart.display = self._legend.display = bool(self._points)
        self._caption.display = bool(self._points and self._labels)
        self._lay_out()

    def show_curves(self, curves: Curves) -> None:
        self.show(
            [Series(name, points) for name, points in curves.points.items()],
            x_label=curves.x_label,
            y_label=curves.y_label,
            log_x=curves.log_x,
            log_y=curves.log_y,
        )

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if not (self._chart.is_mounted and self._chart.children and self._points):
            return
        width, height = self.size
        legend = self._legend_lines(width, most=max(2, height // 4))
        self._legend.update(Content("\n").join(legend))
        # The caption sits on the frame, unless marks need that edge.
        raised = int(bool(self._labels) and any(math.inf in point for point in self._points))
        self._chart.styles.margin = (raised, 0, 0, 0)
        curves = [one.points for one in self._series]
        self._chart.draw(curves, self._x, self._y, height - len(legend) - raised)
        indent = self._chart.margin_left + 1
        caption = Content(f" {'  '.join(self._labels)} ")
        self._caption.styles.offset = (indent, 0)
        self._caption.update(caption.truncate(max(width - indent - 1, 1), ellipsis=True))

    def _legend_lines(self, width: int, most: int) -> list[Content]:
        """Each series with the marks it has, then what the marks mean. Names shrink to fit."""
        marks = [self._marks(one) for one in self._series]
        meanings = {mark: meaning for found in marks for mark, meaning in found.items()}
        key = [Content.styled(f"{m} {meaning}", "$text-muted") for m, meaning in meanings.items()]
        for name_width in _NAME_WIDTHS:
            names = [
                Content.assemble(
                    (f"{marker(index)} ", colour_variable(index)),
                    Content(one.name).truncate(name_width, ellipsis=True),
                    (f" {''.join(found)}" if found else "", colour_variable(index)),
                )
                for index, (one, found) in enumerate(zip(self._series, marks, strict=True))
            ]
            lines = _flow(names + key, width)
            if len(lines) <= most and all(line.cell_length <= width for line in lines):
                return lines
        for hidden in range(1, len(names)):
            lines = _flow([*names[:-hidden], Content(f"+{hidden} more"), *key], width)
            if len(lines) <= most:
                break
        return lines

    def _marks(self, series: Series) -> dict[str, str]:
        marks = {}
        for x, y in series.points:
            if why := fault(y, self._y.log):
                marks[Y_MARKS[why]] = why
            if why := fault(x, self._x.log):
                marks[X_MARKS[why]] = f"x {why}"
        return marks
