"""Where code, and what it printed, ends in copied text that has lost its fences."""

import ast
import re
import warnings

from app.study.authoring.posts.masthead import is_sentence

PYTHON = ("python", "python3", "py")
OTHERS = ("text", "plaintext", "txt", "output", "console", "bash", "sh", "shell", "css", "html")
LANGUAGES = (*PYTHON, *OTHERS, "json", "yaml", "toml", "javascript", "js", "sql", "cpp", "java")
COPY_BUTTON = re.compile(r"(?i)\s*(?:copy(?: code)?|copied!?|edit|(?:코드 ?)?복사(?:하기)?)\s*$")
OPENS_PYTHON = re.compile(r"def \w+\(|class \w+[(:]|import [\w.]+(?:$| as |,)|from [\w.]+ import ")
CONTINUES = re.compile(r"\s|#|@\w|>>>|[%!]\w|(?:else|try|finally):|(?:def|class) \w+[(:]")
OPENS_BLOCK = re.compile(r"(?:if|elif|for|while|with|except|async|match)\b.*[:(\[]\s*(?:#.*)?$")
OPENS_STATEMENT = re.compile(r"""[\w.,\[\]:'" -]+ ?[-+*/@]?= ?\S|[\w.]+\(|assert |\"\"\"|'''""")
STRING_OR_COMMENT = re.compile(r"""\"\"\"|'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*|[][(){}]""")


def language_named(line: str) -> str:
    """The language, if the line is the label that a page shows above its code."""
    label = COPY_BUTTON.sub("", line.rstrip())
    # With a capital, Output and Text are more often headings.
    return label.lower() if label in LANGUAGES or label == "Python" else ""


def end_of_python(lines: list[str], start: int) -> int:
    end, depth, quote = start, 0, ""
    for index in range(start, len(lines)):
        line = lines[index]
        if not line.strip():
            continue
        is_open = quote or (depth > 0 and not is_sentence(line)) or lines[index - 1].endswith("\\")
        is_alone = not lines[index - 1].strip()
        if not (is_open or index == start or _is_python(line, is_alone)):
            break
        for token in (
            STRING_OR_COMMENT.findall(line.partition(quote)[2] if quote else line)
            if not quote or quote in line
            else ()
        ):
            if token in ('"""', "'''"):
                break
            depth += (token in "([{") - (token in ")]}")
        for mark in (quote,) if quote else ('"""', "'''"):
            if line.count(mark) % 2:
                quote = "" if quote else mark
        end = index + 1
    return end


def end_of_output(lines: list[str], start: int) -> int:
    """Printed text runs until a sentence, a heading above one, or the next block."""
    end = start
    for index in range(start, len(lines)):
        line = lines[index]
        if not line.strip():
            continue
        is_words = not re.search(r"[][{}=|<>;]|\d[.:]\d|: *\S*\d|  |\t|^\s", line.rstrip())
        following = next((one for one in lines[index + 1 : index + 3] if one.strip()), "")
        heads = (is_words and " " in line.strip()) or line.istitle() or not line.isascii()
        ends = (
            language_named(line)
            or (is_sentence(line) and len(line.split()) > 3)
            or (is_words and not lines[index - 1].strip())
            or (is_words and heads and (is_sentence(following) or language_named(following)))
        )
        if index > start and ends:
            break
        end = index + 1
    return end


def _is_python(line: str, is_alone: bool) -> bool:
    if language_named(line):
        return False
    if CONTINUES.match(line) or OPENS_BLOCK.match(line):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            statement = ast.parse(line).body[0]
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return bool(OPENS_STATEMENT.match(line)) and not is_sentence(line) and line.count(" ") < 25
    # "Summary", "Result: good" and "Softmax (stable)" are headings that Python can read too.
    match statement:
        case ast.AnnAssign(value=None) | ast.Expr(ast.Constant()):
            return False
        case ast.Expr():
            return bool(re.search(r"\w[(\[.]\S", line)) or (line.islower() and not is_alone)
    return True
