"""Delimited text, as spreadsheets save it and as they expect it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from app.study.files import replacing

# Of two that fit equally well, the earlier is less likely to be part of a cell.
SEPARATORS = "\t;,|"
ONE_COLUMN = "\x1f"
ROWS_SAMPLED = 200
DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[\s,;]*', re.I)
# A leading apostrophe keeps a formula as text. Text that starts with its own gets one more.
FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?%?", re.I | re.A)

Row = tuple[int, list[str]]


def read_rows(text: str) -> list[Row]:
    """Return the line number and the trimmed cells of each row that is not empty."""
    lines = [f"{line}\n" for line in re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))]
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    if (declared := DECLARED_SEPARATOR.fullmatch(lines[0])) and declared[1] not in '" ':
        lines[0], separator = "\n", declared[1]
    else:
        separator = max(ONE_COLUMN + SEPARATORS, key=lambda mark: _fit(lines, mark))
    return [(line, list(map(_unguarded, cells))) for line, cells in _rows(lines, separator)]


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Excel reads UTF-8 only behind a byte order mark. None makes an empty cell."""
    with replacing(path, "utf-8-sig") as file:
        csv.writer(file).writerows(map(_guarded, row) for row in rows)


def _fit(lines: list[str], separator: str) -> float:
    """The right separator splits most rows, and into the same number of cells."""
    widths = [len(cells) for _, cells in islice(_rows(lines, separator), ROWS_SAMPLED)]
    split = Counter(width for width in widths if width > 1)
    if not split or (split.total() == 1 and widths[0] == 1):
        return 0
    return (split.total() + max(split.values())) / len(widths)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            cells, taken = _loosely_quoted(lines[start], separator), 1
        if any(cells := [cell.strip() for cell in cells]):
            yield start + 1, cells
        start += taken


def _loosely_quoted(line: str, separator: str) -> list[str]:
    """A stray quotation mark is text, and must not swallow the rows below it."""
    if separator == "\t" or line.count('"') % 2:
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _guarded(cell: object) -> str:
    text = "" if cell is None else str(cell)
    return f"'{text}" if FORMULA.match(text) and not NUMBER.fullmatch(text) else text


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell
