"""Delimited text and Excel workbooks, as spreadsheets save them and as they expect them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any
lazy import io
lazy import warnings
lazy import zipfile

lazy import openpyxl

from app.study.files import replacing
from drills.core.errors import Refused
from drills.core.text import MIB, decode, likely_encodings, read_bytes, size_in_words

# Of two that fit equally well, the earlier is less likely to be part of a cell.
SEPARATORS = "\t;,|"
ONE_COLUMN = "\x1f"
ROWS_SAMPLED = 200
# Excel's own limits.
MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384
WORKBOOKS = (".xlsx", ".xlsm")
LARGEST_UNPACKED = 48 * MIB
DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[\s,;]*', re.I)
# A leading apostrophe keeps a formula as text. Text that starts with its own gets one more.
FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?%?", re.I | re.A)

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Tab:
    """One sheet of a workbook. Delimited text is a single tab with no name."""

    name: str
    rows: list[Row]


def read_tabs(path: Path, limit: int, most_rows: int, encoding: str | None = None) -> list[Tab]:
    """Read a workbook or delimited text, refusing text that could be read in two ways."""
    if path.suffix.lower() in WORKBOOKS:
        return read_workbook(path, limit, most_rows)
    data = read_bytes(path, limit)
    encodings = [encoding] if encoding else likely_encodings(data)
    if len(encodings) > 1:
        raise _two_readings(path, data, encodings)
    text = decode(data, path, encoding)
    return [Tab("", read_rows(text, most_rows))]


def read_rows(text: str, most_rows: int = MOST_ROWS) -> list[Row]:
    """Return the line number and the trimmed cells of each row that is not empty."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n") + "\n"
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    first_line = text.index("\n")
    if (declared := DECLARED_SEPARATOR.fullmatch(text, 0, first_line)) and declared[1] not in '" ':
        text, separator = text[first_line:], declared[1]
    else:
        separator = max(ONE_COLUMN + SEPARATORS, key=lambda mark: _fit(text, mark))
    rows = _at_most(most_rows, _rows(text, separator))
    return [(line, list(map(_unguarded, cells))) for line, cells in rows]


def read_workbook(path: Path, limit: int, most_rows: int) -> list[Tab]:
    """Return the visible tabs that have rows. A formula gives its value, and a date is ISO text."""
    file = io.BytesIO(read_bytes(path, limit))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > LARGEST_UNPACKED:
            raise Refused(
                f"{path} unpacks to more than the limit of {size_in_words(LARGEST_UNPACKED)}. "
                "Split it in parts."
            )
        with warnings.catch_warnings(action="ignore"):  # of styles and charts, which are not read
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            rows = (
                (sheet.title, row)
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
                for row in _sheet_rows(sheet)
            )
            tabs: dict[str, Tab] = {}
            for name, row in _at_most(most_rows, rows):
                tabs.setdefault(name, Tab(name, [])).rows.append(row)
    except Refused:
        raise
    except Exception as error:  # a damaged workbook fails anywhere in the zip and XML readers
        raise Refused(
            f"{path} is not a workbook that can be read: it may be damaged, or have a password. "
            "Save it again as .xlsx or .csv."
        ) from error
    return list(tabs.values())


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Excel reads UTF-8 only behind a byte order mark. None makes an empty cell."""
    with replacing(path, "utf-8-sig") as file:
        csv.writer(file).writerows(map(_guarded, row) for row in rows)


def _two_readings(path: Path, data: bytes, encodings: list[str]) -> Refused:
    word = next(word for word in re.split(rb"[\s,;]", data) if not word.isascii())[:40]
    could_be = (f'"{word.decode(name, "replace")}" (--encoding {name})' for name in encodings)
    return Refused(
        f"{path} could say {' or '.join(could_be)}. "
        "Run it again with the option that is right, or save the file as UTF-8."
    )


def _at_most[T](most: int, rows: Iterable[T]) -> list[T]:
    if len(found := list(islice(rows, most + 1))) > most:
        raise Refused(f"The file has more than the limit of {most:,} rows. Split it in parts.")
    return found


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # other programs record a wrong size, which would cut rows off
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), MOST_ROWS), 1):
        if any(cells := list(map(_shown, values))):
            yield line, cells


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value).strip()


def _fit(text: str, separator: str) -> float:
    """The right separator splits most rows, and into the same number of cells."""
    widths = [len(cells) for _, cells in islice(_rows(text, separator), ROWS_SAMPLED)]
    split = Counter(width for width in widths if width > 1)
    if not split or (split.total() == 1 and widths[0] == 1):
        return 0
    return (split.total() + max(split.values())) / len(widths)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Nothing is read ahead of the row that is asked for, so a huge file can be refused early."""
    filled = re.compile(rf'(?:[\s{re.escape(separator)}]++|""(?!"))*+(.)')
    start = end = unclosed_until = 0
    line = 1

    def lines() -> Iterator[str]:
        nonlocal end
        # Looking again for the end of a quotation that has none would take quadratic time.
        while end < len(text) and (end == start or start >= unclosed_until):
            begin, end = end, text.index("\n", end) + 1
            yield text[begin:end]

    while found := filled.match(text, end):
        previous, start = start, text.rfind("\n", 0, found.start(1)) + 1
        line, end = line + text.count("\n", previous, start), start
        try:
            cells = next(
                csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
            )
        except csv.Error:
            unclosed_until = max(unclosed_until, text.rfind("\n", 0, end - 1) + 1)
            end = text.index("\n", start) + 1
            cells = _loosely_quoted(text[start:end], separator)
        if len(cells) > MOST_COLUMNS:
            raise Refused(f"Line {line} has more than the limit of {MOST_COLUMNS:,} cells.")
        if any(cells := [cell.strip() for cell in cells]):
            yield line, cells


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
