"""Finding the table in pasted text or a file: delimited, Markdown, or lined up with spaces."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from statistics import multimode

lazy from markdown_it import MarkdownIt

from app.study.notebook import own_tables
from app.study.notebook.runs import Recording
from app.study.notebook.typed_numbers import NumberReader
from app.study.spreadsheets import Row, read_rows
from drills.core.errors import Refused
from drills.core.text import MIB, read_text, size_in_words

LARGEST_TEXT = MIB
MOST_LINES = 2 * own_tables.MOST_ROWS
CODE_FENCE = re.compile(r"```\w*\s*")
MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")


@dataclass(frozen=True)
class Found:
    grid: list[list[str]]
    # The lines above the table, such as its title.
    above: list[str]


def find_table(text: str) -> Found:
    lines = ["" if CODE_FENCE.fullmatch(line) else line for line in _lines_within_limits(text)]
    above, rows = _markdown(lines) or _delimited("\n".join(lines))
    if not rows:
        raise Refused("There is no table in it: every line is empty.")
    width = len(rows[0][1])
    for line, cells in rows:
        if any(cells[width:]):
            raise Refused(
                f"Line {line} has {len(cells)} cells, but the first row has {width}. "
                "Name every column, and put quotation marks round a cell that holds the separator."
            )
    grid = own_tables.without_empty_columns([cells for _, cells in rows])
    own_tables.check_size(grid)
    return Found(grid, above)


def copied_cells(text: str) -> list[list[str]]:
    """Read a block copied from a spreadsheet, with every cell in its place."""
    lines = _lines_within_limits(text)
    # Declared, so that the separator is not guessed from a few cells.
    rows = read_rows("\n".join(["sep=\t", *lines]))
    return [cells for _, cells in rows]


def read_file(path: Path) -> tuple[Recording, str]:
    """Return the file's table, not yet stored, and any doubts about its numbers."""
    text = read_text(path, LARGEST_TEXT)
    try:
        found = find_table(text)
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None
    grid = with_header(found.grid)
    if len(grid) < 2:
        raise Refused(f"{path} has a header, but no rows below it.")
    title, *notes = found.above or [path.stem]
    recording = Recording(title=title, hypothesis="\n".join(notes), table=own_tables.as_table(grid))
    return recording, own_tables.doubts(grid)


def with_header(grid: list[list[str]]) -> list[list[str]]:
    """A first row of nothing but numbers is data, so put an empty header above it."""
    first = grid[0] if grid else []
    named = any(isinstance(value, str) for value in map(NumberReader(first).read, first))
    return grid if named or not all(first) else [[""] * len(first), *grid]


def _lines_within_limits(text: str) -> list[str]:
    if len(text) > LARGEST_TEXT:
        raise Refused(f"The table is larger than the limit of {size_in_words(LARGEST_TEXT)}.")
    lines = re.split(r"\r\n?|\n", text)
    if sum(bool(line.strip(" \t,;")) for line in lines) > MOST_LINES:
        raise Refused(f"The table has more than the limit of {own_tables.MOST_ROWS:,} rows.")
    return lines


def _delimited(text: str) -> tuple[list[str], list[Row]]:
    rows = read_rows(text)
    if all(len(cells) == 1 for _, cells in rows):
        for gap in (" {2,}", " +"):
            spaced = [(line, re.split(gap, cells[0])) for line, cells in rows]
            widths = {len(cells) for _, cells in spaced}
            if len(rows) > 1 and len(widths) == 1 and widths != {1}:
                return [], spaced
        return [], rows
    usual = max(multimode(len(cells) for _, cells in rows))

    def is_caption(row: Row) -> bool:
        cells = row[1]
        return usual > 1 and (2 * len(cells) <= usual or not any(cells[1:]))

    above = list(takewhile(is_caption, rows[:-1]))
    captions = [", ".join(filter(None, cells)).lstrip("# ") for _, cells in above]
    return captions, rows[len(above) :]


def _markdown(lines: list[str]) -> tuple[list[str], list[Row]] | None:
    rule = next((n for n, line in enumerate(lines) if MARKDOWN_RULE.fullmatch(line)), 0)
    if not rule or "|" not in lines[rule - 1]:
        return None
    body = takewhile(lambda line: "|" in line, lines[rule + 1 :])
    numbered = [(rule, lines[rule - 1]), *enumerate(body, rule + 2)]
    headings = [line for line in lines[: rule - 1] if line.startswith("#")][-1:]
    titles = [_shown_text(heading.lstrip("#")) for heading in headings]
    return titles, [(number, _markdown_cells(line)) for number, line in numbered]


def _markdown_cells(line: str) -> list[str]:
    inside = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [_shown_text(cell.replace("\\|", "|")) for cell in re.split(r"(?<!\\)\|", inside)]


def _shown_text(markdown: str) -> str:
    """What a reader would see: **0.91** is 0.91."""
    if not re.search(r"[\\`*_\[<&]", markdown):
        return markdown.strip()
    broken = re.sub(r"(?<!\\)<br ?/?>", "\n", markdown.strip())
    tokens = _parser().parseInline(broken)[0].children or []
    return "".join("\n" if token.type.endswith("break") else token.content for token in tokens)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})
