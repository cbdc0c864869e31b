"""A recording as Markdown, or as rows for a spreadsheet."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from app.study.files import write_text
from app.study.notebook.columns import columns_of, is_columnar
from app.study.notebook.runs import Recording
from app.study.spreadsheets import write_csv
from app.study.text import printable
from drills.core.errors import Refused
from drills.experiments.table import Cell, Row, Table, Value
from drills.experiments.values import format_values

READING_DIGITS = 6
BRIEF_DIGITS = 4
# An underscore inside a word is never emphasis, so last_ok stays as it is.
INLINE_MARKUP = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])")
PLAIN_WORDS = re.compile(r"([A-Za-z]([A-Za-z\d ,.:;'()/-]*[A-Za-z\d.)])?|-?\d+(\.\d+)?(e-?\d+)?)?")
BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:](?![\w.])))", re.MULTILINE)


def spell(value: Value, digits: int | None = None) -> str:
    """Write a value exactly, or to so many significant digits."""
    if isinstance(value, list):
        return f"[{', '.join(spell(item, digits) for item in value)}]"
    if isinstance(value, float):
        word = format_values([float(f"{value:.{digits}g}") if digits else value])
        return "-0.0" if word == "-0" else word
    return "" if value is None else str(value)


def rounded(value: Value) -> str:
    """To the digits that a reader wants. The whole part of a number is never cut."""
    is_large = isinstance(value, float) and 10**BRIEF_DIGITS <= abs(value) < 1e9
    return f"{value:.0f}" if is_large else spell(value, BRIEF_DIGITS)


def escape_markdown(text: str) -> str:
    """Return Markdown that shows exactly this text. Line breaks are kept."""
    if PLAIN_WORDS.fullmatch(text):
        return text
    escaped = INLINE_MARKUP.sub(r"\\\g<0>", printable(text).strip())
    escaped = BLOCK_MARKUP.sub(r"\1\\", escaped)
    escaped = re.sub(r"(?m)^[ \t]+(?=\S)", lambda indent: "&nbsp;" * len(indent[0]), escaped)
    return re.sub(r"(?<=\S)[ \t]*\n(?=\S)", "  \n", escaped)


def chosen_settings(settings: dict[str, str]) -> str:
    """The settings in a line, leaving out the sweep, which the table shows."""
    return " · ".join(f"{k} {v}" for k, v in settings.items() if k != "values")


def findings(table: Table, digits: int | None = None) -> list[tuple[str, str]]:
    """Each finding's name, in words, and its value."""
    found = table.findings.items()
    return [
        (table.labels.get(name) or name.replace("_", " "), spell(value, digits))
        for name, value in found
        if value is not None
    ]


def row_warnings(row: Row) -> list[str]:
    """Each distinct warning in a row, after the variants that gave it."""
    givers: dict[str, list[str]] = {}
    for name, cell in row.cells.items():
        for warning in cell.warnings:
            givers.setdefault(warning, []).append(name)
    messages: dict[str, list[str]] = {}
    for warning, names in givers.items():
        messages.setdefault(", ".join(names), []).append(warning)
    return [f"{names}: {'; '.join(warnings)}" for names, warnings in messages.items()]


def as_markdown(recording: Recording, level: int = 3) -> str:
    """A section whose heading is at `level`."""
    table = recording.table
    parts = [
        f"{'#' * level} {escape_markdown(recording.title)}",
        paragraph("Command", recording.command),
        paragraph("Settings", chosen_settings(recording.settings)),
        paragraph("Hypothesis", recording.hypothesis),
        _markdown_table(recording) * bool(table.variants or table.rows),
        paragraph("Findings", "\n".join([table.summary, *map(": ".join, findings(table))])),
        paragraph("Conclusion", recording.conclusion),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def as_rows(recording: Recording) -> list[list[str]]:
    """The header, then a row for each input, with every digit kept."""
    table, rows = recording.table, recording.table.rows
    if is_columnar(table):
        lines = zip(*columns_of(table), strict=True)
        return [[table.input_name, *table.variants], *(list(map(spell, line)) for line in lines)]
    columns = [[table.input_name, *(spell(row.input) for row in rows)]]
    if any(recording.predictions):
        columns.append(["predicted", *(recording.prediction(n)[0] for n in range(len(rows)))])
    for name in table.variants:
        cells = [row.cells[name] for row in rows]
        columns.append([name, *(spell(cell.value) for cell in cells)])
        if any(cell.status for cell in cells):
            columns.append([f"{name} status", *(cell.status for cell in cells)])
    if any(warnings := ["; ".join(row_warnings(row)) for row in rows]):
        columns.append(["warnings", *warnings])
    return [list(line) for line in zip(*columns, strict=True)]


def write(recording: Recording, path: Path) -> None:
    """The extension picks the format. Ask before calling this on a file that exists."""
    if path.suffix.lower() == ".csv":
        write_csv(path, as_rows(recording))
    elif path.suffix.lower() in (".md", ".markdown"):
        write_text(path, as_markdown(recording))
    else:
        raise Refused("End the file's name with .md for Markdown, or .csv for a spreadsheet.")


def paragraph(label: str, text: str) -> str:
    return f"**{label}.** {escape_markdown(text)}" if text.strip() else ""


def _markdown_table(recording: Recording) -> str:
    table = recording.table
    predicted, warned = any(recording.predictions), any(map(row_warnings, table.rows))
    header = [table.input_name, *["predicted"] * predicted, *table.variants, *["warnings"] * warned]
    lines = [markdown_header(header)]
    for index, row in enumerate(table.rows):
        said, right = recording.prediction(index)
        guess = [said and f"{said} {'✓' if right else '✗'}"] * predicted
        cells = [_cell(row.cells[name]) for name in table.variants]
        warnings = ["\n".join(row_warnings(row))] * warned
        lines.append(markdown_row([spell(row.input), *guess, *cells, *warnings]))
    return "\n".join(lines)


def _cell(cell: Cell) -> str:
    if not cell.status:
        return spell(cell.value)
    return ": ".join(filter(None, (cell.status, spell(cell.value, READING_DIGITS))))


def markdown_header(names: Sequence[str]) -> str:
    return f"{markdown_row(names)}\n|{' --- |' * len(names)}"


def markdown_row(texts: Iterable[str]) -> str:
    cells = (re.sub(r" *\n", "<br>", escape_markdown(text)) for text in texts)
    return f"| {' | '.join(cells)} |"
