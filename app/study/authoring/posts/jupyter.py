"""A Jupyter notebook as a lesson: its text, its code, and the start of what each cell printed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.study.authoring.posts.post import Post, fenced
from app.study.errors import Refused

MOST_OUTPUT_LINES = 12
WIDEST_OUTPUT = 120
COLOURS = re.compile(r"\x1b\[[\d;]*[a-zA-Z]")
# Python's description of a plot or a widget says nothing to a reader.
PLACEHOLDER = re.compile(r"\[?<[^\n]*>\]?")


def is_notebook(text: str) -> bool:
    return bool(re.match(r'\s*\{\s*"(?:cells|metadata|nbformat|worksheets)', text))


def read_notebook(text: str) -> Post:
    try:
        notebook = json.loads(text)
        language = (
            notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python").lower()
        )
        blocks = [block for cell in notebook["cells"] for block in _blocks(cell, language)]
    except (ValueError, AttributeError, KeyError, TypeError, RecursionError) as error:
        raise Refused(
            "The notebook is very old, damaged or cut short. Save it again from Jupyter."
        ) from error
    return Post("\n\n".join(blocks))


def _blocks(cell: Any, language: str) -> Iterator[str]:
    if not (source := "".join(cell["source"]).strip("\n")).strip():
        return
    if cell["cell_type"] != "code":
        yield source
        return
    yield fenced(source, language)
    printed = COLOURS.sub("", "".join(map(_output, cell.get("outputs", ()))))
    lines = [line.rpartition("\r")[2][:WIDEST_OUTPUT] for line in printed.rstrip().split("\n")]
    if len(lines) > MOST_OUTPUT_LINES:
        lines[MOST_OUTPUT_LINES - 3 : -2] = [f"… {len(lines) - MOST_OUTPUT_LINES + 1:,} more lines"]
    if printed.strip():
        yield fenced("\n".join(lines), "text")


def _output(output: Any) -> str:
    if output["output_type"] == "error":
        return f"{output['ename']}: {output['evalue']}\n"
    if output["output_type"] == "stream":
        return "".join(output["text"]).replace("\r\n", "\n")
    shown = "".join(output.get("data", {}).get("text/plain", ""))
    return "" if not shown or PLACEHOLDER.fullmatch(shown) else f"{shown}\n"
