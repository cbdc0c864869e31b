"""Finding the table in pasted text or a file: delimited, Markdown, or lined up with spaces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from statistics import multimode

lazy from markdown_it import MarkdownIt

from app.study.notebook import own_tables
from app.study.notebook.typed_numbers import NumberReader
from app.study.spreadsheets import Row, read_rows
from drills.core.errors import Refused
from drills.core.text import MIB, size_in_words

LARGEST_PASTE = MIB
CODE_FENCE = re.compile(r"```\w*\s*")
MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")


@dataclass(frozen=True)
class Found:
    grid: list[list[str]]
    # The lines above the table, such as its title.
    above: list[str]


def find_table(text: str) -> Found:
    """The first table in text that was pasted into the grid."""
    found = find_tables("\n".join(_pasted_lines(text)))[0]
    own_tables.check_typed_size(found.grid)
    return found


def find_tables(text: str) -> list[Found]:
    """Every Markdown table in the text, or else the one table that the whole text is."""
    lines = ["" if CODE_FENCE.fullmatch(line) else line for line in text.split("\n")]
    tables = list(_markdown(lines)) if "|" in text else []
    return [_found(*table) for table in tables or [_delimited("\n".join(lines))]]


def table_in(rows: list[Row]) -> Found:
    """The table in one tab of a workbook, whose rows stop at their last filled cell."""
    width = max(len(cells) for _, cells in rows)
    own_tables.check_extent(len(rows), width)
    filled = own_tables.without_empty_columns([cells for _, cells in rows])
    return _found(*_below_captions(list(zip((line for line, _ in rows), filled, strict=True))))


def _found(above: list[str], rows: list[Row]) -> Found:
    if not rows:
        raise Refused("There is no table in it: every line is empty.")
    width = len(rows[0][1])
    own_tables.check_extent(len(rows), width)
    for line, cells in rows:
        if any(cells[width:]):
            raise Refused(
                f"Line {line} has {len(cells)} cells, but the first row has {width}. "
                "Name every column, and put quotation marks round a cell that holds the separator."
            )
    grid = own_tables.without_empty_columns([cells for _, cells in rows])
    own_tables.check_cells(grid)
    return Found(grid, above)


def copied_cells(text: str) -> list[list[str]]:
    """Read a block copied from a spreadsheet, with every cell in its place."""
    lines = _pasted_lines(text)
    # Declared, so that the separator is not guessed from a few cells.
    rows = read_rows("\n".join(["sep=\t", *lines]))
    return [cells for _, cells in rows]


def is_number(text: str) -> bool:
    return isinstance(NumberReader([text]).read(text), int | float)


def with_header(grid: list[list[str]]) -> list[list[str]]:
    """Put an empty header above a first row that is data: one that holds numbers, and
    whose words, if it has any, come again below it."""
    first = grid[0] if grid else []
    words = [(place, text) for place, text in enumerate(first) if text and not is_number(text)]
    recur = all(any(row[place] == text for row in grid[1:]) for place, text in words)
    is_data = first and first[0] and len(words) < sum(map(bool, first)) and recur
    return [[""] * len(first), *grid] if is_data and first not in grid[1:] * bool(words) else grid


def _pasted_lines(text: str) -> list[str]:
    if len(text) > LARGEST_PASTE:
        raise Refused(f"The table is larger than the limit of {size_in_words(LARGEST_PASTE)}.")
    return re.split(r"\r\n?|\n", text)


def _delimited(text: str) -> tuple[list[str], list[Row]]:
    rows = read_rows(text)
    if all(len(cells) == 1 for _, cells in rows):
        for gap in (" {2,}", " +"):
            spaced = [(line, re.split(gap, cells[0])) for line, cells in rows]
            widths = {len(cells) for _, cells in spaced}
            if len(rows) > 1 and len(widths) == 1 and widths != {1}:
                return [], spaced
        return [], rows
    return _below_captions(rows)


def _below_captions(rows: list[Row]) -> tuple[list[str], list[Row]]:
    usual = max(multimode(len(cells) for _, cells in rows))

    def is_caption(row: Row) -> bool:
        cells = row[1]
        return usual > 1 and (2 * len(cells) <= usual or not any(cells[1:]))

    above = list(takewhile(is_caption, rows[:-1]))
    captions = [", ".join(filter(None, cells)).lstrip("# ") for _, cells in above]
    return captions, rows[len(above) :]


def _markdown(lines: list[str]) -> Iterator[tuple[list[str], list[Row]]]:
    """Each table, after the nearest heading above it."""
    titles: list[str] = []
    at = 0
    while (at := at + 1) < len(lines):
        above = lines[at - 1]
        if "|" in above and MARKDOWN_RULE.fullmatch(lines[at]):
            end = next((n for n in range(at + 1, len(lines)) if "|" not in lines[n]), len(lines))
            numbered = [(at, above), *enumerate(lines[at + 1 : end], at + 2)]
            yield titles, [(number, _markdown_cells(line)) for number, line in numbered]
            at = end
        elif above.startswith("#"):
            titles = [_shown_text(above.lstrip("#"))]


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
