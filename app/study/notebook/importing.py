"""Reading a file or a pipe into recordings, whether it holds tables or a training log."""

import re
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from app.study.notebook import own_tables, table_reading
from app.study.notebook.logs.names import NameRole, direction, role_of
from app.study.notebook.logs.reading import read_json, read_log
from app.study.notebook.runs import Recording, with_table
from app.study.notebook.table_reading import Found, is_number, with_header
from app.study.spreadsheets import WORKBOOKS, read_workbook
from drills.core.errors import Refused
from drills.core.text import MIB, decode, read_bytes, size_in_words
from drills.experiments.table import Table

LARGEST_FILE = 128 * MIB
SAMPLED_CHARACTERS = 64 * 1024
SAMPLED_LINES = 60
MARKDOWN = (".md", ".markdown")
DELIMITED = (".csv", ".tsv")
# What people hand over by mistake, known by how it starts.
NOT_READ = {
    rb"PK\x03\x04": "a zip archive, such as a workbook or a checkpoint. A workbook must be a file "
    "whose name ends in .xlsx",
    rb"\x1f\x8b": "compressed with gzip. Unpack it first",
    rb"\xd0\xcf\x11\xe0": "an old Excel workbook. Save it as .xlsx or CSV",
    rb"(?s:.{12,40})brain\.Event": "a TensorBoard event file. Download its scalars as CSV",
    rb"(?i)\s*<(!doctype html|html)": "a web page. Save the raw log, or copy the table out of it",
    rb"version https://git-lfs": "a Git LFS pointer, not the file itself. Run `git lfs pull`",
    rb'\s*\{\s*"cells"': "a Jupyter notebook. Copy the output of the cell that trains",
}
NO_NUMBERS = (
    "There is no table in it, and no series of numbers. "
    "A log has lines such as `step 10 loss 1.9`, and a table has at least two columns."
)


class NoNumbers(Refused):
    def __init__(self, message: str = NO_NUMBERS) -> None:
        super().__init__(message)


@dataclass(frozen=True)
class Imported:
    # Not yet stored.
    recording: Recording
    # A sentence on any cells that could be read in two ways.
    doubts: str = ""


def read_file(path: Path, encoding: str | None = None) -> list[Imported]:
    if path.suffix.lower() not in WORKBOOKS:
        return read_data(read_bytes(path, LARGEST_FILE), path, encoding)
    tabs = read_workbook(path, LARGEST_FILE, own_tables.MOST_LINES)
    try:
        tables = [(table_reading.table_in(tab.rows), tab.name) for tab in tabs]
        # A tab of notes is no reason to refuse the tables beside it.
        real = [pair for pair in tables if len(pair[0].grid[0]) > 1 and len(pair[0].grid) > 1]
        if not tables:
            raise Refused("There is no table in it: every tab is empty.")
        return [
            _imported(found, f"{path.stem}: {name}" if len(real) > 1 else path.stem)
            for found, name in real or tables[:1]
        ]
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None


def read_data(data: bytes, path: Path, encoding: str | None = None) -> list[Imported]:
    """`path` gives the title, a hint at the format, and the name that a refusal uses."""
    if len(data) > LARGEST_FILE:
        raise Refused(f"{path} is larger than the limit of {size_in_words(LARGEST_FILE)}.")
    if path.suffix.lower() == ".py":
        raise Refused(f"{path} is a script. `dailygrad track -- python {path}` records it.")
    for start, what in NOT_READ.items():
        if re.match(start, data[:200]):
            raise Refused(f"{path} is {what}.")
    if data.count(b"\n") > own_tables.MOST_LINES + 1:
        raise Refused(f"{path} has more than the limit of {own_tables.MOST_LINES:,} lines.")
    text = decode(data, path, encoding)
    try:
        return read_text(text, path.stem, path.suffix.lower())
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None


def read_text(
    text: str, title: str, suffix: str = "", *, is_output: bool = False
) -> list[Imported]:
    """The output of a tracked command may hold just one result. A file must hold more."""
    if not text or text.isspace():
        raise NoNumbers("There is no table in it: every line is empty.")
    if re.match(r"\s*[{\[]", text) and (history := read_json(text)):
        return [_of_log(history, title)]
    is_table = _is_plainly_table(text, suffix)
    if not is_table and (log := read_log(text)) and (is_output or not _is_stray(log, text)):
        return [_of_log(log, title)]
    try:
        tables = table_reading.find_tables(text)
    except Refused:
        if is_table or suffix in DELIMITED:
            raise
        raise NoNumbers from None
    if not (is_table or suffix in DELIMITED or (not is_output and _is_filled(tables[0].grid))):
        raise NoNumbers
    filled = [found for found in tables if len(with_header(found.grid)) > 1]
    return [_imported(found, title) for found in filled or tables]


def _is_plainly_table(text: str, suffix: str) -> bool:
    """Judged by its start. The commas of a log split it too, but leave no header of plain names
    above a column of plain numbers."""
    if suffix in MARKDOWN and any(map(table_reading.MARKDOWN_RULE.fullmatch, text.split("\n"))):
        return True
    if re.match(r"\s*\{", text) or re.search(r"(?m)^-{5,}\n\|", text[:SAMPLED_CHARACTERS]):
        return False
    sample = text[:SAMPLED_CHARACTERS].split("\n")
    sample = sample[: min(SAMPLED_LINES, len(sample) - (len(text) > SAMPLED_CHARACTERS))]
    ending = text[-SAMPLED_CHARACTERS:].split("\n")[-SAMPLED_LINES:]
    # A faulty row must not hide the table, so that it is refused for that row.
    for lines in (sample, sample[:3]):
        try:
            tables = table_reading.find_tables("\n".join(lines))
        except Refused:
            continue
        first = tables[0]
        header, *body = with_header(first.grid)
        covered = sum(len(found.grid) + 2 for found in tables) + min(len(first.above), 3)
        if 2 * covered < sum(bool(line.strip()) for line in lines) or not body:
            return False
        if len(header) < 2 or any(map(_has_pair, header)):
            return False
        if suffix in DELIMITED:
            return not any(map(_has_pair, first.above)) or _has_numbers(body)
        # Many a log starts with a table of its settings or its layers.
        is_preamble = sum(map(_has_pair, ending)) > 1 and not any(map(_has_pair, chain(*body)))
        is_sentences = not (any(header) or all(map(is_number, filter(None, body[0]))))
        return _is_grid(header, body) and not (is_preamble or is_sentences)
    return False


def _is_stray(log: Table, text: str) -> bool:
    """A number or two, with no step, among many lines of other things."""
    rows = len(log.rows)
    return (
        log.input_name == "row" and rows < 3 and len(text.split()) > 12 * len(log.variants) * rows
    )


def _has_pair(cell: str) -> bool:
    return bool(
        re.search(r"[^\W\d]['\"]?\s*[:=]\s*['\"]?(-?\.?\d|nan)|[^\W\d] +-?\d+\.\d|\x1b", cell)
    )


def _is_grid(header: list[str], body: list[list[str]]) -> bool:
    """In "10 train 1.9" the words of the first line come again below it, which names do not."""
    words = {(place, cell) for place, cell in enumerate(header) if cell and not is_number(cell)}
    repeated = any(row[place] == cell for row in body for place, cell in words)
    has_both = words and any(is_number(cell) for cell in header[:1])
    return _has_numbers(body) and not has_both and (not repeated or header in body)


def _has_numbers(body: list[list[str]]) -> bool:
    columns = ([cell for cell in column if cell] for column in zip(*body, strict=True))
    return any(2 * sum(is_number(cell) for cell in column) > len(column) for column in columns)


def _is_filled(grid: list[list[str]]) -> bool:
    """Sentences split at their commas leave ragged rows, and rows that end in full stops."""
    cells = [cell for row in grid for cell in row]
    is_prose = grid[0][-1].endswith((".", "!", "?")) or any("   " in cell for cell in grid[0])
    return len(grid[0]) > 1 and not is_prose and 4 * sum(map(bool, cells)) >= 3 * len(cells)


def _of_log(table: Table, title: str) -> Imported:
    return Imported(with_table(Recording(title=title, table=table), table))


def _imported(found: Found, title: str) -> Imported:
    grid = with_header(found.grid)
    if len(grid) < 2:
        raise Refused("It has a header, but no rows below it.")
    # A logger that appends to its file writes the header again at each start.
    grid = [grid[0], *(row for row in grid[1:] if row != grid[0])]
    if len(grid[0]) == 1 and not _has_numbers(grid[1:]):
        raise NoNumbers
    # In "loss,accuracy" the first column is a series like the rest.
    is_history = direction(grid[0][0]) and all(role_of(name) is NameRole.VALUE for name in grid[0])
    if len(grid[0]) == 1 or (is_history and _has_numbers([row[:1] for row in grid[1:]])):
        grid = [[str(place or "row"), *row] for place, row in enumerate(grid)]
    title, *notes = found.above or [title]
    table = own_tables.as_table(grid)
    recording = with_table(Recording(title=title, table=table), table)
    return Imported(replace(recording, hypothesis="\n".join(notes)), own_tables.doubts(grid))
