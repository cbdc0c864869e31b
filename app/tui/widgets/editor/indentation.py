"""Where Python lines should start. Pure text in, text out; the code may be unfinished."""

import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)
      | (?P<quote>\"\"\"|''')(?:\\.|.)*?(?:(?P<closed>(?P=quote))|\Z)
      | (?P<mark>["'])(?:\\.|[^\n])*?(?:(?P<ended>(?P=mark))|$)
      | \\\n | \w+ | \n | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_BLOCK_ENDERS = {"return", "raise", "pass", "break", "continue"}
_CLAUSE = re.compile(r"\s*(else|finally|elif\b[^\[{]*|except\b.*)")
_ONE_LINE_BRANCH = re.compile(r"\s*(if|elif|for|while|try|except)\b")


@dataclass
class Context:
    """What is still open at the end of some source. Numbers are offsets into it."""

    brackets: list[int] = field(default_factory=list)
    statement: int = 0
    first_token: str = ""
    last_token: str = ""
    in_string: bool = False
    in_comment: bool = False


def context_after(source: str) -> Context:
    context = Context()
    for match in _TOKEN.finditer(source):
        token = match[0]
        context.in_comment = bool(match["comment"])
        context.in_string = bool(match["quote"] or match["mark"]) and not (
            match["closed"] or match["ended"]
        )
        if token == "\n":
            if not context.brackets:
                context = Context(statement=match.end())
        elif not context.in_comment:
            context.first_token = context.first_token or token
            context.last_token = token
            if token in ("(", "[", "{"):
                context.brackets.append(match.start())
            elif token in (")", "]", "}") and context.brackets:
                context.brackets.pop()
    return context


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indented(line: str, tab_size: int) -> str:
    """One level deeper, keeping to tabs where the line already uses them."""
    return ("\t" if line.startswith("\t") else " " * tab_size) + line


def dedented(line: str, tab_size: int) -> str:
    """Back to the previous tab stop."""
    space = margin(line)
    spaces = len(space) - len(space.rstrip(" "))
    cut = (spaces - 1) % tab_size + 1 if spaces else 1
    return space[:-cut] + line[len(space) :]


def next_margin(before: str, tab_size: int) -> str:
    """The indentation for a new line that follows the source `before`."""
    context = context_after(before)
    line_start = before.rfind("\n") + 1
    if context.in_string:
        return margin(before[line_start:])
    if context.brackets:
        return _margin_in_brackets(before, context.brackets[-1], tab_size)
    base = margin(before[context.statement :])
    if context.last_token in (":", "\\"):
        return indented(base, tab_size)
    return dedented(base, tab_size) if context.first_token in _BLOCK_ENDERS else base


def _margin_in_brackets(before: str, bracket: int, tab_size: int) -> str:
    line_start = before.rfind("\n", 0, bracket) + 1
    arguments = before[bracket + 1 :].partition("\n")[0].strip()
    base = margin(before[line_start:])
    if arguments and not arguments.startswith("#"):
        return base + " " * (bracket + 1 - line_start - len(base))
    return indented(base, tab_size)


def clause_is_too_deep(before: str) -> bool:
    """Whether `before` ends in an else, elif, except or finally still level with the body above."""
    above, _, line = before.rpartition("\n")
    if not _CLAUSE.fullmatch(line):
        return False
    context = context_after(before)
    if context.brackets or context.in_string or context.in_comment:
        return False
    above = above.rstrip()
    previous = above[context_after(above).statement :]
    return margin(previous) == margin(line) and not _ONE_LINE_BRANCH.match(previous)


def toggle_comments(lines: list[str]) -> list[str]:
    """Uncomment if every line with text is a comment; otherwise comment them in one column."""
    written = [line for line in lines if line.strip()]
    if all(line.lstrip().startswith("#") for line in written):
        return [re.sub("# ?", "", line, count=1) for line in lines]
    column = min(len(margin(line)) for line in written)
    return [f"{line[:column]}# {line[column:]}" if line.strip() else line for line in lines]
