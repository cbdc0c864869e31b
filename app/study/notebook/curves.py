"""What there is to plot in a recording."""

import math
from dataclasses import dataclass

from app.study.notebook.runs import Recording
from app.study.notebook.table_export import READING_DIGITS, spell
from app.study.notebook.typed_numbers import magnitudes
from drills.experiments.table import Cell, Value


@dataclass(frozen=True)
class Curves:
    x_label: str
    points: dict[str, list[tuple[float, float]]]
    log_x: bool
    log_y: bool


def curves(recording: Recording) -> Curves:
    """A curve for each column with numbers in it. An axis starts as log only if it can be."""
    table = recording.table
    x_label, xs = table.input_name, magnitudes([row.input for row in table.rows])
    if 2 * xs.count(None) > len(xs):
        x_label, xs = "row", list(range(1, len(xs) + 1))
    points = {}
    for name in table.variants:
        cells = [row.cells[name] for row in table.rows]
        ys = magnitudes([_height(cell) for cell in cells])
        # A cell left empty is no point at all; one that failed is a gap in the line.
        curve = [
            (math.nan if x is None else x, math.nan if y is None else y)
            for x, y, cell in zip(xs, ys, cells, strict=True)
            if cell.value is not None or cell.status
        ]
        if recording.experiment:
            curve.sort(key=lambda point: (math.isnan(point[0]), point[0]))
        if any(y is not None for y in ys):
            of_lists = any(isinstance(cell.value, list) for cell in cells)
            points[f"{name} (largest)" if of_lists else name] = curve
    log_x = table.log_x and not any(x is not None and x <= 0 for x in xs)
    log_y = table.log_y and any(y > 0 for curve in points.values() for _, y in curve)
    return Curves(x_label, points, log_x, log_y)


def _height(cell: Cell) -> Value:
    """A run is plotted to the digits that its table shows, so that rounding noise is no slope."""
    value = cell.value
    if isinstance(value, list):
        value = math.nan if any(map(math.isnan, value)) else max(value, default=math.nan)
    return (
        float(spell(value, READING_DIGITS)) if cell.status and isinstance(value, float) else value
    )
