"""The Python snippets of a lesson, as code that can run."""

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt

PARSER = MarkdownIt("commonmark", {"html": False})
LANGUAGES = ("python", "python3", "py", "pycon", "ipython", "ipython3")
# In a block that names no language.
SIGN_OF_PYTHON = re.compile(
    r"^(?:>>> |def \w+\(|class \w+[(:]|import \w|from \S+ import |print\()", re.M
)
PROMPTED = re.compile(r"^(?:>>>|\.\.\.)(?: (.*))?$", re.M)
NOTEBOOK_COMMAND = re.compile(r"^(?=[%!])", re.M)


@dataclass(frozen=True)
class Snippet:
    number: int
    heading: str
    code: str
    # How far through the lesson it comes, from 0 to 1.
    place: float


def snippets_in(lesson: str) -> list[Snippet]:
    found: list[Snippet] = []
    heading, lines = "", lesson.count("\n") + 1
    tokens = PARSER.parse(lesson)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = re.sub(r"[\\`]", "", tokens[index + 1].content)
        elif token.type in ("fence", "code_block") and token.map:
            language = re.split(r"[^\w]", token.info.strip().lower())[0]
            if language in LANGUAGES or (not language and SIGN_OF_PYTHON.search(token.content)):
                place = sum(token.map) / 2 / lines
                found.append(Snippet(len(found) + 1, heading, _runnable(token.content), place))
    return found


def _runnable(shown: str) -> str:
    """Without a session's prompts and replies, or a notebook's own commands."""
    if re.search(r"^>>> ", shown, re.M):
        return "\n".join(PROMPTED.findall(shown))
    return NOTEBOOK_COMMAND.sub("# ", shown.strip("\n"))
