"""Long tables, held as columns: a million cells as objects would take seconds to build."""

import json
import struct
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, overload
lazy from compression import zstd

from drills.experiments.table import Cell, Row, Table, Value

Column = Sequence[Value]
# The most bytes that one stored column may unpack to.
LARGEST_COLUMN = 2**28


class ColumnRows(Sequence[Row]):
    """The rows of a Table. The columns, input first, are fetched when they are first needed."""

    def __init__(
        self, variants: Sequence[str], fetch: Callable[[], Sequence[Column]], stored_as: str = ""
    ) -> None:
        self._variants, self._fetch = variants, fetch
        # The id of the RunCells that they come from, if any.
        self.stored_as = stored_as

    @cached_property
    def columns(self) -> Sequence[Column]:
        return self._fetch()

    def __len__(self) -> int:
        return len(self.columns[0])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, ColumnRows):
            return self is other or self.columns == other.columns
        return isinstance(other, Sequence) and list(self) == list(other)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        first, *rest = (column[index] for column in self.columns)
        return Row(first, dict(zip(self._variants, map(Cell, rest), strict=True)))


def column_table(input_name: str, inputs: Column, variants: Mapping[str, Column]) -> Table:
    names = tuple(variants)
    return Table(input_name, names, ColumnRows(names, lambda: [inputs, *variants.values()]))


def series_table(input_name: str, series: Mapping[str, Iterable[tuple[float, float]]]) -> Table:
    """A row for each x at which any series has a point."""
    points = {name: dict(curve) for name, curve in series.items()}
    xs = sorted({x for curve in points.values() for x in curve})
    variants = {name: [curve.get(x) for x in xs] for name, curve in points.items()}
    return column_table(input_name, xs, variants)


def is_columnar(table: Table) -> bool:
    return isinstance(table.rows, ColumnRows)


def columns_of(table: Table) -> Sequence[Column]:
    """The values of any table: its input, then each variant."""
    if isinstance(table.rows, ColumnRows):
        return table.rows.columns
    variants = ([row.cells[name].value for row in table.rows] for name in table.variants)
    return [[row.input for row in table.rows], *variants]


def pack(columns: Sequence[Column]) -> dict[str, Any]:
    """Each column is two compressed parts: its floats as little-endian doubles, which keeps every
    bit, and a JSON list of its values in which `true` stands for the next float."""
    packed = []
    for column in columns:
        floats = [value for value in column if type(value) is float]
        rest = [True if type(value) is float else value for value in column]
        parts = struct.pack(f"<{len(floats)}d", *floats), json.dumps(rest).encode()
        packed.append([b64encode(zstd.compress(part, 1)).decode() for part in parts])
    return {"columns": packed}


def unpack(packed: Mapping[str, Any]) -> list[Column]:
    columns: list[Column] = []
    for parts in packed["columns"]:
        doubles, rest = (
            zstd.ZstdDecompressor().decompress(b64decode(part), LARGEST_COLUMN) for part in parts
        )
        floats = iter(struct.unpack(f"<{len(doubles) // 8}d", doubles))
        columns.append([next(floats) if value is True else value for value in json.loads(rest)])
    return columns


def check_packed(packed: dict[str, Any]) -> dict[str, Any]:
    """Raise ValueError unless it unpacks to columns of one length, holding numbers and text."""
    try:
        columns = unpack(packed)
    except (KeyError, TypeError, StopIteration, struct.error, zstd.ZstdError) as fault:
        raise ValueError("its columns cannot be unpacked") from fault
    kinds = {kind for column in columns for kind in set(map(type, column))}
    if len(set(map(len, columns))) != 1 or kinds - {float, int, str, type(None)}:
        raise ValueError("its columns do not make a table")
    return packed
