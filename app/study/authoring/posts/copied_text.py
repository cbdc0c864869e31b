"""Text copied from a browser, given back its headings, lists, tables and code fences."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby

from app.study.authoring.posts import unfenced_code
from app.study.authoring.posts.masthead import is_sentence, split_masthead
from app.study.authoring.posts.post import Post, fenced

LONGEST_HEADING = 70
BULLET = re.compile(r"\s*(?:[-*•◦▪·]|(\d{1,2})[.)])\s+")
KEPT_AS_IT_IS = re.compile(r"(\$\$.*?\$\$|\$[^$]+\$|\\\(.*?\\\)|\\\[.*?\\\]|`[^`]+`|https?://\S+)")
DISPLAY_MARKS = {"$$": "$$", "\\[": "\\]"}


class LineRole(Enum):
    BLOCK = auto()  # code, output or a formula, already in Markdown
    SENTENCE = auto()
    SHORT = auto()  # a heading or an item of a list: its neighbours decide
    ROW = auto()


type Line = tuple[LineRole, str]


def read_copied_text(text: str) -> Post | None:
    """None when the text shows no sign of having been a page, and is best shown as typed."""
    title, rest = split_masthead(
        text.replace("\xa0", " ").replace("\u200b", "").strip("\n").split("\n")
    )
    lines = list(_roles(rest))
    blocks = list(_blocks(lines))
    headings = sum(block.startswith("## ") for block in blocks)
    if not (
        title or headings > 2 or "\\" in text or any(role is LineRole.BLOCK for role, _ in lines)
    ):
        return None
    if not title and lines and lines[0][0] is LineRole.SHORT:
        title, blocks = lines[0][1], list(_blocks(lines[1:]))
    return Post("\n\n".join([f"# {_escaped(title)}"] * bool(title) + blocks), title)


def _roles(lines: list[str]) -> Iterator[Line]:
    index = 0
    while index < len(lines):
        line = lines[index].rstrip()
        language = unfenced_code.language_named(line)
        if language or unfenced_code.OPENS_PYTHON.match(line):
            start = index + bool(language)
            while (
                start < len(lines) and not unfenced_code.COPY_BUTTON.sub("", lines[start]).strip()
            ):
                start += 1
            is_python = language in (*unfenced_code.PYTHON, "")
            find_end = unfenced_code.end_of_python if is_python else unfenced_code.end_of_output
            index = find_end(lines, start)
            yield (
                LineRole.BLOCK,
                fenced("\n".join(lines[start:index]), "python" if is_python else language),
            )
            continue
        if (closing := DISPLAY_MARKS.get(line)) and closing in lines[index + 1 : index + 30]:
            end = lines.index(closing, index + 1)
            yield LineRole.BLOCK, " ".join(lines[index : end + 1])
            index = end
        elif line.strip() and not unfenced_code.COPY_BUTTON.match(line):
            yield _role(line)
        index += 1


def _role(line: str) -> Line:
    if "\t" in line.strip():
        return LineRole.ROW, line
    line = line.strip()
    if re.fullmatch(r"\$\$.*\$\$|\\\[.*\\\]", line) or (
        re.search(r"\\[a-zA-Z]{2}", line)
        and not is_sentence(line)
        and not KEPT_AS_IT_IS.search(line)
    ):
        return LineRole.BLOCK, line if line.startswith(("$$", "\\[")) else f"$${line}$$"
    if is_sentence(line) or len(line) > LONGEST_HEADING or line.endswith((":", ",", ";")):
        return LineRole.SENTENCE, line
    if " = " in line and not BULLET.match(line) and not KEPT_AS_IT_IS.search(line):
        return LineRole.BLOCK, fenced(line, "text")
    return LineRole.SHORT, line


def _blocks(lines: list[Line]) -> Iterator[str]:
    runs = [(role, [text for _, text in run]) for role, run in groupby(lines, lambda line: line[0])]
    for place, (role, texts) in enumerate(runs):
        if role is LineRole.BLOCK:
            yield from texts
        elif role is LineRole.ROW:
            yield _table(texts)
        elif role is LineRole.SENTENCE:
            yield from _paragraphs(texts)
        else:
            is_announced = place > 0 and runs[place - 1][1][-1].endswith(":")
            yield from _headings_and_items(texts, is_announced, is_last=place == len(runs) - 1)


def _paragraphs(texts: list[str]) -> Iterator[str]:
    """Text that was wrapped by hand runs on until its sentence ends."""
    held: list[str] = []
    for text in texts:
        if held and not text[0].islower():
            yield " ".join(held)
            held = []
        held.append(_item(text) if BULLET.match(text) else _escaped(text))
        if text.endswith((".", "!", "?", ":")):
            yield " ".join(held)
            held = []
    if held:
        yield " ".join(held)


def _headings_and_items(texts: list[str], is_announced: bool, is_last: bool) -> Iterator[str]:
    """In a run of short lines, the ends may be headings and the middle is a list."""

    def can_head(text: str) -> bool:
        return not re.match(r"[-*•◦▪·]", text)

    opens = not is_announced and can_head(texts[0]) and (len(texts) > 1 or not is_last)
    items = texts[opens:]
    closes = not is_last and bool(items) and can_head(items[-1]) and (opens or len(items) > 1)
    if opens:
        yield f"## {_escaped(texts[0])}"
    if items := items[: len(items) - closes]:
        yield "\n".join(map(_item, items))
    if closes:
        yield f"{'###' if opens and not items else '##'} {_escaped(texts[-1])}"


def _item(text: str) -> str:
    bullet = BULLET.match(text)
    mark = f"{bullet[1]}." if bullet and bullet[1] else "-"
    return f"{mark} {_escaped(text[bullet.end() :] if bullet else text)}"


def _table(rows: list[str]) -> str:
    cells = [
        [_escaped(cell.strip()).replace("|", "\\|") for cell in row.split("\t")] for row in rows
    ]
    width = max(map(len, cells))
    cells.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)


def _escaped(text: str) -> str:
    """a*b and __init__ are the learner's text, not emphasis."""
    parts = KEPT_AS_IT_IS.split(text)
    parts[::2] = [
        re.sub(r"[*~]|(?<![^\W_])_|_(?![^\W_])|^[#>]|\](?=\()", r"\\\g<0>", part)
        for part in parts[::2]
    ]
    return "".join(parts)
