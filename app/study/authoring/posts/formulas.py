"""Finding the LaTeX in a Markdown lesson, and writing it so that a terminal can show it."""

import re

from app.study.authoring.posts.latex import to_unicode

FORMULA = re.compile(
    r"(?P<code>^(?P<fence> {0,3}(?:`{3,}|~{3,})).*?(?:^(?P=fence)|\Z)|`[^`\n]+`)"
    r"|[ \t]*(?:\$\$(?P<dollars>.{1,3000}?)\$\$|\\\[(?P<brackets>(?=[^\]]*[\\=^_]).{1,3000}?)\\\]"
    r"|(?P<environment>\\begin\{(?P<name>(?:equation|align|gather)\*?)\}.{1,3000}?\\end\{(?P=name)\}))"
    # "$5 and $10" is money: a formula has no space inside its dollars, and no digit after them.
    r"|(?<![\\$a-zA-Z0-9])\$(?P<inline>(?!\s)[^$\n]{1,500}(?<![\s\\])| [^$\n]*\\[^$\n]* )\$(?!\d)"
    r"|\\\((?P<round>[^\n]{1,500}?)\\\)"
    r"|^(?P<bare>(?!    )[^\n$`]{0,200}?"
    r"\\(?:d?frac|sum_|prod_|text\{|mathrm|sqrt|cdot|log)[^\n$`]*)$",
    re.S | re.M,
)
SENTENCE = re.compile(r"(?<![\\{\w])[^\W\d_]{2,} [^\W\d_]{2,} [^\W\d_]{2,}\b(?![^{]*\})|\\\(|\\\[")


def with_readable_formulas(markdown: str) -> str:
    """A formula becomes code, where Markdown leaves its stars and underscores alone."""
    return FORMULA.sub(_written, markdown) if re.search(r"[$\\]", markdown) else markdown


def _written(match: re.Match[str]) -> str:
    if match["code"]:
        return match[0]
    if match["bare"] and SENTENCE.search(match[0]):
        return re.sub(r"\\\((.+?)\\\)", lambda inner: _inline(inner[1]), match[0])
    if latex := match["inline"] or match["round"]:
        return _inline(latex)
    latex = match["dollars"] or match["brackets"] or match["environment"] or match["bare"]
    before = match.string[match.string.rfind("\n", 0, match.start()) + 1 : match.start()]
    after = match.string[match.end() : match.end() + 80].partition("\n")[0]
    if before.strip() or after.strip(" .,"):
        return " " * match[0][0].isspace() + _inline(latex)
    return f"```text\n{to_unicode(latex)}\n```\n"


def _inline(latex: str) -> str:
    text = to_unicode(latex).replace("\n", "; ").replace("`", "′")
    return f"`{text}`" if text else ""
