"""The framed part of a plot. textual-plot is only ever given fractions, so no value upsets it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import floor

from textual_hires_canvas import Canvas
from textual_plot import AxisFormatter, PlotWidget

from app.tui.widgets.plot_axis import Axis, fault

Point = tuple[float, float]
Cell = tuple[int, int]

_MARKERS = "●○■□◆◇+*#@%&ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_COLOURS = ("primary", "accent", "success", "error", "secondary", "warning")
X_MARKS = {"nan": "?", "inf": "▶", "-inf": "◀", "≤ 0": "◁"}
Y_MARKS = {"nan": "×", "inf": "▲", "-inf": "▼", "≤ 0": "▽"}


def marker(index: int) -> str:
    return _MARKERS[index % len(_MARKERS)]


def colour_variable(index: int) -> str:
    return f"$text-{_COLOURS[index % len(_COLOURS)]}"


class _Ticks(AxisFormatter):
    def __init__(self, labels: dict[float, str]) -> None:
        self._labels = labels

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return list(self._labels)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [self._labels[tick] for tick in ticks]


class PlotChart(PlotWidget, can_focus=False, inherit_bindings=False):
    COMPONENT_CLASSES = {f"chart--{index}" for index in range(len(_COLOURS))}
    DEFAULT_CSS = """
    PlotChart {
        height: 1fr;
        & > .plot--axis { color: $foreground 35%; }
        & > .plot--tick { color: $foreground 75%; text-style: none; }
    }
    """ + "".join(
        f"PlotChart > .chart--{index} {{ color: {colour_variable(index)}; }}\n"
        for index in range(len(_COLOURS))
    )

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self._curves: Sequence[Sequence[Point]] = ()
        self._x = self._y = Axis((), log=False)

    def draw(self, curves: Sequence[Sequence[Point]], x: Axis, y: Axis, height: int) -> None:
        self._curves, self._x, self._y = curves, x, y
        y_ticks = y.ticks(max(height - 3, 1), across=False)
        self.set_y_formatter(_Ticks(y_ticks))
        self.margin_top, self.margin_bottom = 0, 1
        self.margin_left = max(map(len, y_ticks.values()), default=0) + 1
        self.refresh(layout=True)

    def _render_plot(self) -> None:
        canvas = self.query_one("#plot", Canvas)
        if canvas.size.width < 4 or canvas.size.height < 3:
            canvas.reset()
            return
        columns, rows = self._scale_rectangle.size
        # Half a cell to spare puts the extreme points in the middle of the outermost cells.
        spare_x, spare_y = (0.5 / max(cells - 1, 1) for cells in (columns, rows))
        self.set_xlimits(-spare_x, 1 + spare_x)
        self.set_ylimits(-spare_y, 1 + spare_y + 1e-9)  # keeps a constant off a row boundary
        self.set_x_formatter(_Ticks(self._x.ticks(columns, across=True)))
        with canvas.batch_refresh():
            super()._render_plot()
            places = [[self._place(point) for point in curve] for curve in self._curves]
            self._draw_lines(canvas, places)
            self._draw_markers(canvas, places)
            self._draw_faults(canvas)

    def _render_x_ticks(self) -> None:
        """As the library's, but a label at the right end is moved inside, not cut off."""
        super()._render_x_ticks()
        margin = self.query_one("#margin-bottom", Canvas)
        margin.reset()
        style = self.get_component_rich_style("plot--tick")
        for tick, label in zip(*self._x_formatter.get_ticks_and_labels(0, 1), strict=True):
            centre = self.margin_left + self.get_pixel_from_coordinate(tick, 0)[0]
            start = max(0, min(centre - len(label) // 2, margin.size.width - len(label)))
            margin.write_text(start, 0, f"[{style}]{label}")

    def _style(self, index: int) -> str:
        return str(self.get_component_rich_style(f"chart--{index % len(_COLOURS)}"))

    def _place(self, point: Point) -> Point | None:
        x, y = point
        if fault(x, self._x.log) or fault(y, self._y.log):
            return None
        at = self.get_hires_pixel_from_coordinate(self._x.fraction(x), self._y.fraction(y))
        return float(at[0]), float(at[1])

    def _draw_lines(self, canvas: Canvas, places: list[list[Point | None]]) -> None:
        """Lines that share cells take turns, so that none is hidden."""
        strokes: dict[Cell, list[tuple[str, str]]] = defaultdict(list)
        inside = self._scale_rectangle
        for index, curve in enumerate(places):
            layer = Canvas(*canvas.size)
            lines = [(*a, *b) for a, b in pairwise(curve) if a and b]
            layer.draw_hires_lines(lines, style=self._style(index))
            for y in inside.line_range:
                for x in inside.column_range:
                    if (stroke := layer.get_pixel(x, y))[0] != " ":
                        strokes[x, y].append(stroke)
        for (x, y), shared in strokes.items():
            canvas.set_pixel(x, y, *shared[x % len(shared)])

    def _draw_markers(self, canvas: Canvas, places: list[list[Point | None]]) -> None:
        """Markers that coincide stand side by side; on a dense line only some are drawn."""
        inside = self._scale_rectangle
        taken: set[Cell] = set()
        for index, curve in sorted(enumerate(places), key=lambda entry: len(entry[1]) > 1):
            spacing = 2 * len(places) + 4 if len(curve) * len(places) > inside.width / 2 else 0
            last_column = None
            own: set[Cell] = set()
            for place in curve:
                if place is None:
                    last_column = None
                    continue
                x, y = floor(place[0]), floor(place[1])
                if (x, y) in own or (last_column is not None and abs(x - last_column) < spacing):
                    continue
                own.add((x, y))
                last_column = x
                for step in sorted(range(1 - len(places), len(places)), key=abs):
                    cell = (x + step, y)
                    if cell not in taken and inside.contains(*cell):
                        taken.add(cell)
                        canvas.set_pixel(*cell, marker(index), self._style(index))
                        break

    def _draw_faults(self, canvas: Canvas) -> None:
        """A point with no place inside is marked on the frame, level with what is known of it."""
        inside = self._scale_rectangle
        for index, curve in enumerate(self._curves):
            style = f"bold {self._style(index)}"
            for x, y in curve:
                x_fault, y_fault = fault(x, self._x.log), fault(y, self._y.log)
                column, row = self.get_pixel_from_coordinate(
                    0 if x_fault else self._x.fraction(x), 0 if y_fault else self._y.fraction(y)
                )
                if x_fault:
                    column = inside.right if x_fault == "inf" else 0
                    canvas.set_pixel(column, row, X_MARKS[x_fault], style)
                if y_fault:
                    row = 0 if y_fault == "inf" else inside.bottom
                    canvas.set_pixel(column, row, Y_MARKS[y_fault], style)
