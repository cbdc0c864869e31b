"""A whole log as a table: a row for each step, and a column for each series."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from app.study.notebook.columns import Column, column_table
from app.study.notebook.logs import lines
from app.study.notebook.logs.entries import LogEntry, Number, RecordReader
from app.study.notebook.logs.positions import Placed, place
from app.study.notebook.logs.sifting import sift
from app.study.notebook.own_tables import check_extent
from app.study.text import printable
from drills.core.errors import Refused
from drills.experiments.table import Table

LONGEST_NAME = 100


def read_log(text: str) -> Table | None:
    """Return None if nothing in the text looks like a measurement."""
    return _table(lines.entries(text))


def read_json(text: str) -> Table | None:
    """Read one JSON document that holds a history. Return None for text that is not one."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        first, _, rest = text.strip().partition("\n")
        is_one_line = not rest and first.startswith(('{"', '[{"'))
        if (is_one_line or first.strip() in ("{", "[")) and error.msg != "Extra data":
            raise Refused(
                f"It starts as JSON, but is cut short or damaged at line {error.lineno}."
            ) from None
        return None
    except RecursionError, ValueError:
        raise Refused("It is JSON that is nested too deeply, or has a huge number.") from None
    records = _history(document)
    table = _table(filter(None, map(RecordReader().read, records))) if records else None
    if table is None and (records or "\n" in text.strip() or not isinstance(document, dict)):
        raise Refused("It is JSON, but holds no list of steps with numbers, such as log_history.")
    return table


def _history(document: Any, depth: int = 0) -> list[dict[str, Any]]:
    """The longest list of records in it, or its lists of numbers side by side."""
    if isinstance(document, list):
        if all(type(item) in (int, float) for item in document):
            return [{"value": item} for item in document]
        return [item for item in document if isinstance(item, dict)]
    if not isinstance(document, dict) or depth > 3:
        return []
    lists = {
        name: values
        for name, values in document.items()
        if isinstance(values, list) and all(not isinstance(one, dict | list) for one in values)
    }
    length = max(map(len, lists.values()), default=0)
    beside = [
        {name: values[index] for name, values in lists.items() if len(values) == length}
        for index in range(length)
    ]
    inside = (_history(part, depth + 1) for name, part in document.items() if name not in lists)
    return max([beside, *inside], key=len)


def _table(entries: Iterable[LogEntry]) -> Table | None:
    sifted = sift(list(entries))
    if not sifted.entries:
        return None
    placed = place(sifted.entries)
    xs, columns = _columns(placed)
    x_name = _shown(placed.x_name)
    shown: dict[str, Column] = {}
    for name, column in columns.items():
        name = _shown(name)
        while name in shown or name == x_name:
            name += " (2)"
        shown[name] = column
    return replace(column_table(x_name, xs, shown), findings=dict(sifted.totals))


def _columns(placed: Placed) -> tuple[Column, dict[str, Column]]:
    """Entries at one x share a row, unless that would put two values in a cell."""
    xs: list[Number] = []
    rows: list[int] = []
    filled: tuple[str, ...] = ()
    for index, entry in enumerate(placed.entries):
        x = placed.xs[index] if placed.xs else len(xs)
        if xs and x == xs[-1] and set(filled).isdisjoint(entry.source.names):
            filled += entry.source.names
        else:
            filled = entry.source.names
            xs.append(x if placed.xs else x + 1)
        rows.append(len(xs) - 1)
    columns: dict[str, list[Number | None]] = {}
    done = 0
    for names, group in groupby(placed.entries, lambda entry: entry.source.names):
        values = [entry.values for entry in group]
        places = rows[done : done + len(values)]
        done += len(values)
        for name, series in zip(names, zip(*values, strict=True), strict=True):
            if name not in columns:
                check_extent(len(xs), len(columns) + 1)
                columns[name] = [None] * len(xs)
            # Neighbours with the same names never share a row, so their rows are consecutive.
            columns[name][places[0] : places[-1] + 1] = series
    if placed.epoch_name and any(entry.epoch is not None for entry in placed.entries):
        epochs = columns.setdefault(placed.epoch_name, [None] * len(xs))
        for row, entry in zip(rows, placed.entries, strict=True):
            epochs[row] = epochs[row] if entry.epoch is None else entry.epoch
    return xs, dict(columns)


def _shown(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME] or "value"
