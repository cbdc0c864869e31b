"""What there is to plot in one recording, or in several laid over each other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, pairwise
from operator import itemgetter

from app.study.notebook.columns import Column, columns_of, is_columnar
from app.study.notebook.listing import differing_settings
from app.study.notebook.logs.names import NameRole, direction, role_of
from app.study.notebook.outcomes import by_interest
from app.study.notebook.runs import Recording
from app.study.notebook.table_export import READING_DIGITS, spell
from app.study.notebook.typed_numbers import magnitudes
from app.study.text import unknown
from drills.core.errors import Refused
from drills.experiments.table import Cell, Table, Value

Point = tuple[float, float]
MOST_RUNS = 10
MOST_GROUPS = 20
MOST_POINTS = 1200


@dataclass(frozen=True)
class View:
    """What the learner chose to see. Whatever is left as None is chosen for them."""

    x: str | None = None
    series: tuple[str, ...] | None = None
    # The column whose values split the rows into curves; empty for none.
    group: str | None = None
    # The weight of the past in a running average, from 0 up to but not including 1.
    smoothing: float = 0
    log_x: bool | None = None
    log_y: bool | None = None


@dataclass(frozen=True)
class Curves:
    x_label: str
    points: dict[str, list[Point]]
    log_x: bool
    log_y: bool
    series: tuple[str, ...] = ()
    group: str = ""
    # Set when the curves are named after runs or groups, and so do not name their series.
    y_label: str = ""


def curves(recordings: Sequence[Recording], view: View = View()) -> Curves:
    """An axis starts as log only if it can be."""
    if len(recordings) > MOST_RUNS:
        raise Refused(f"That is more than the limit of {MOST_RUNS} runs in one plot.")
    _check_names(recordings, view)
    first = recordings[0].table
    x = view.x or _usual_x(first)
    group = _usual_group(first, x) if view.group is None else view.group
    series = view.series or _usual_series(recordings, x, group)
    points: dict[str, list[Point]] = {}
    x_labels = []
    for recording, label in zip(recordings, run_labels(recordings), strict=True):
        table = recording.table
        x_label, xs = _xs(table, x if x in column_names(table) else _usual_x(table))
        x_labels.append(x_label)
        parts = _groups(table, group)
        for name in (name for name in series if name in column_names(table)):
            heights, shown = _heights(table, name)
            for part, rows in parts.items():
                curve = [(xs[row], y) for row in rows if (y := heights[row]) is not None]
                if recording.experiment or (view.x and role_of(view.x) is NameRole.VALUE):
                    curve.sort(key=lambda point: (math.isnan(point[0]), point[0]))
                is_named = len(series) > 1 or not (label or part)
                key = " · ".join(filter(None, (label, part, shown * is_named)))
                if curve:
                    points[key] = smoothed(curve, view.smoothing)
    most = max(MOST_POINTS // 4, MOST_POINTS // max(len(points), 1))
    points = {name: thinned(curve, most) for name, curve in points.items()}
    drawn = [point for curve in points.values() for point in curve]
    log_x = first.log_x and x == first.input_name and not any(at <= 0 for at, _ in drawn)
    log_y = first.log_y and any(y > 0 for _, y in drawn)
    log_x = log_x if view.log_x is None else view.log_x
    log_y = log_y if view.log_y is None else view.log_y
    y_label = series[0] if len(series) == 1 and (group or len(recordings) > 1) else ""
    return Curves(" / ".join(dict.fromkeys(x_labels)), points, log_x, log_y, series, group, y_label)


def column_names(table: Table) -> tuple[str, ...]:
    return (table.input_name, *table.variants)


def numeric_columns(recordings: Sequence[Recording]) -> list[str]:
    found = (
        name
        for one in recordings
        for name, column in zip(column_names(one.table), columns_of(one.table), strict=True)
        if _has_numbers(column)
    )
    return list(dict.fromkeys(found))


def grouping_columns(table: Table) -> list[str]:
    """Those with a few values, each of which comes more than once."""
    return [
        name
        for name, column in zip(column_names(table), columns_of(table), strict=True)
        if not isinstance(column[0] if column else [], list | None)
        and len(set(map(repr, column[:2000]))) <= MOST_GROUPS
        and 1 < len(set(map(repr, column))) <= min(MOST_GROUPS, len(column) // 2)
    ]


def run_labels(recordings: Sequence[Recording]) -> list[str]:
    """Name each run by what sets it apart: its settings, its title, or else its reference."""
    if len(recordings) == 1:
        return [""]
    names = differing_settings(recordings)
    by_settings = [
        " ".join(f"{name}={one.settings[name]}" for name in names if name in one.settings)
        for one in recordings
    ]
    by_title = [
        f"{one.title} {said}".strip() for one, said in zip(recordings, by_settings, strict=True)
    ]
    for labels in (by_settings, by_title):
        if all(labels) and len(set(labels)) == len(labels):
            return labels
    return [
        f"{one.reference} {said}".strip() for one, said in zip(recordings, by_settings, strict=True)
    ]


def smoothed(curve: list[Point], weight: float) -> list[Point]:
    """An exponential average, corrected for its start. nan and inf stay, and do not spread."""
    if not weight:
        return curve
    total = mass = 0.0
    result = []
    for x, y in curve:
        if math.isfinite(y):
            total, mass = weight * total + (1 - weight) * y, weight * mass + (1 - weight)
            y = total / mass
        result.append((x, y))
    return result


def thinned(curve: Sequence[Point], most: int = MOST_POINTS) -> list[Point]:
    """Keep both ends and, of each stretch, its lowest and highest point and a nan if it has one,
    so that no spike or gap is lost."""
    if len(curve) <= most:
        return list(curve)
    kept = [curve[0]]
    height = itemgetter(1)
    for stretch in batched(curve[1:-1], math.ceil(3 * len(curve) / most), strict=False):
        chosen = []
        finite: Sequence[Point] = stretch
        if not math.isfinite(sum(map(height, stretch))):
            finite = [point for point in stretch if math.isfinite(point[1])]
            chosen = list({str(p[1]): p for p in stretch if not math.isfinite(p[1])}.values())
        if finite:
            chosen += {min(finite, key=height), max(finite, key=height)}
        kept += sorted(chosen, key=stretch.index)
    return [*kept, curve[-1]]


def _check_names(recordings: Sequence[Recording], view: View) -> None:
    known = dict.fromkeys(name for one in recordings for name in column_names(one.table))
    for name in filter(None, (view.x, view.group, *(view.series or ()))):
        if name not in known:
            raise unknown("column", name, known)


def _column(table: Table, name: str) -> Column:
    return columns_of(table)[column_names(table).index(name)]


def _has_numbers(column: Column) -> bool:
    if any(isinstance(value, int | float | list) for value in column):
        return True
    return any(value is not None for value in magnitudes(column[:200]))


def _usual_x(table: Table) -> str:
    """A column that counts steps, wherever it stands; otherwise the first."""
    roles = (NameRole.GLOBAL_STEP, NameRole.STEP, NameRole.EPOCH)
    if is_columnar(table) and role_of(table.input_name) in roles[:2]:
        return table.input_name
    counters = (name for role in roles for name in column_names(table) if role_of(name) is role)
    inputs = _column(table, table.input_name)
    repeats = len(set(map(repr, inputs))) < len(inputs)
    return (
        next(counters, table.input_name)
        if repeats or direction(table.input_name)
        else table.input_name
    )


def _usual_group(table: Table, x: str) -> str:
    """In a table of several runs x comes round again, and some column says which run it is."""
    if role_of(x) is NameRole.VALUE or (is_columnar(table) and x == table.input_name):
        return ""
    xs = _xs(table, x)[1]
    if all(low < high for low, high in pairwise(xs)):
        return ""
    for name in grouping_columns(table):
        if name != x and not direction(name):
            parts = _groups(table, name).values()
            if all(xs[low] < xs[high] for rows in parts for low, high in pairwise(rows)):
                return name
    return ""


def _usual_series(recordings: Sequence[Recording], x: str, group: str) -> tuple[str, ...]:
    first = recordings[0].table
    names = [name for name in numeric_columns(recordings) if name not in (x, group)]
    names = [name for name in names if name != first.input_name] or names
    if is_columnar(first) or role_of(x) is not NameRole.VALUE:
        names = by_interest([name for name in names if role_of(name) is NameRole.VALUE] or names)
        # A loss and a learning rate share no scale.
        alike = [name for name in names if direction(name) == direction(names[0])]
        names = (
            alike[:4]
            if names and direction(names[0])
            else names[: 1 if is_columnar(first) else None]
        )
    if len(recordings) == 1 and not group:
        return tuple(names)
    shared = [n for n in names if all(n in one.table.variants for one in recordings)]
    return tuple((shared or names)[:1])


def _xs(table: Table, name: str) -> tuple[str, list[float]]:
    xs = magnitudes(_column(table, name))
    if 2 * xs.count(None) > len(xs) and name == table.input_name:
        return "row", list(range(1, len(xs) + 1))
    return name, [math.nan if x is None else x for x in xs]


def _groups(table: Table, name: str) -> dict[str, Sequence[int]]:
    if name not in column_names(table):
        return {"": range(len(table.rows))}
    parts: dict[str, list[int]] = {}
    for row, value in enumerate(_column(table, name)):
        parts.setdefault(repr(value), []).append(row)
        if len(parts) > MOST_GROUPS:
            raise Refused(f"{name} has more than {MOST_GROUPS} values, too many to group by.")
    column = _column(table, name)
    return {f"{name}={spell(column[rows[0]])}": rows for rows in parts.values()}


def _heights(table: Table, name: str) -> tuple[list[float | None], str]:
    """A cell left empty is no point at all; one that failed is a gap in the line."""
    if is_columnar(table) or name == table.input_name:
        return magnitudes(_column(table, name)), name
    cells = [row.cells[name] for row in table.rows]
    ys = magnitudes([_height(cell) for cell in cells])
    if all(y is None for y in ys):
        return ys, name
    heights = [
        math.nan if y is None and (cell.value is not None or cell.status) else y
        for y, cell in zip(ys, cells, strict=True)
    ]
    of_lists = any(isinstance(cell.value, list) for cell in cells)
    return heights, f"{name} (largest)" if of_lists else name


def _height(cell: Cell) -> Value:
    """A run is plotted to the digits that its table shows, so that rounding noise is no slope."""
    value = cell.value
    if isinstance(value, list):
        value = math.nan if any(map(math.isnan, value)) else max(value, default=math.nan)
    return (
        float(spell(value, READING_DIGITS)) if cell.status and isinstance(value, float) else value
    )
