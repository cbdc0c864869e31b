"""A saved web page as a lesson. trafilatura finds the article; code and formulas go round it."""

import re
import warnings

lazy import trafilatura
lazy from lxml import html
lazy from lxml.html import HtmlElement

from app.study.authoring.posts.post import Post, fenced
from app.study.errors import Refused

# trafilatura reflows whitespace and drops MathML, so each is held back under a plain word.
HELD = re.compile(r"`*Held(\d+)back\.?`*")
LANGUAGE = re.compile(r"(?:language|lang|highlight|highlight-source)-([a-z]\w*)|\b(python3?|py)\b")
GUTTER = re.compile(r"\b(?:lineno|linenos|ln|lnt|gutter|rouge-gutter|line-number)\b")
PYTHON = re.compile(
    r"^(?:def \w+\(|class \w+[(:]|import \w|from [\w.]+ import |print\()|\bnp\.", re.M
)


def is_web_page(text: str) -> bool:
    return bool(
        re.match(
            r"(?is)\s*(?:<\?xml.*?>\s*|<!--.*?-->\s*)*<(?:!doctype html|html|head)", text[:5000]
        )
    )


def read_web_page(text: str) -> Post:
    # Importing trafilatura warns of a proxy library that reading a file has no use for.
    with warnings.catch_warnings(action="ignore"):
        return _article(text)


def _article(text: str) -> Post:
    page = html.document_fromstring(text.encode(), html.HTMLParser(encoding="utf-8"))
    title = _title(page)
    held: list[str] = []
    _hold_formulas(page, held)
    _hold_code(page, held)
    article = trafilatura.extract(
        page,
        output_format="markdown",
        include_formatting=True,
        include_comments=False,
        favor_recall=True,
    )
    if not article:
        raise Refused(
            "The page holds no article. If a script draws it, copy its text and paste that."
        )
    article = re.sub(r"(?m)^(#+ .*?)[ \u200b]*[¶#🔗]?$", r"\1", article)
    return Post(HELD.sub(lambda match: held[int(match[1])], article), title)


def _title(page: HtmlElement) -> str:
    """A page's <title> adds the site's name, and some sites put that name in an <h1> too."""
    named = " ".join(page.xpath("string(//meta[@property='og:title']/@content)").split())
    tab = " ".join(page.xpath("string(//title)").split())
    headings = [
        " ".join(one.text_content().strip("¶#\n ").split()) for one in page.iter("h1", "h2")
    ]
    site = page.xpath("string(//meta[@property='og:site_name']/@content)")
    inside = [one for one in headings if one and one != site and one in f"{named} {tab}"]
    return max(inside, key=len, default="") or trafilatura.extract_metadata(page).title or tab


def _hold_formulas(page: HtmlElement, held: list[str]) -> None:
    for source in page.xpath(
        "//annotation[contains(@encoding, 'tex')] | //script[contains(@type, 'math/tex')]"
    ):
        drawn = source.xpath("ancestor::*[contains(@class, 'katex') or self::math]")
        whole = drawn[0] if drawn else source
        marks = f"{whole.get('class')} {whole.get('type')} {whole.get('display')}"
        latex = " ".join(source.text_content().split())
        if re.search("display|block", marks):
            _hold(
                whole, f"\n\n$${latex}$$\n\n", held, "p" if whole.getparent().tag != "p" else "span"
            )
        else:
            _hold(whole, f"\\({latex}\\)", held, "span")


def _hold_code(page: HtmlElement, held: list[str]) -> None:
    for gutter in page.xpath("//pre//span[@class] | //td[@class]"):
        if GUTTER.search(gutter.get("class")):
            gutter.drop_tree()
    for block in list(page.iter("pre")):
        for line_end in block.iter("br"):
            line_end.tail = "\n" + (line_end.tail or "")
        lines = block.xpath("./div | ./code/div")
        code = "\n".join(line.text_content().rstrip("\n") for line in lines) or block.text_content()
        around = [*block.iter("code"), block, *list(block.iterancestors())[:6]]
        marks = " ".join(
            f"{one.get('class')} lang-{one.get('data-lang') or one.get('data-language') or ''}"
            for one in around
        )
        named = LANGUAGE.search(marks)
        language = named[1] or named[2] if named else "python" if PYTHON.search(code) else "text"
        # A table that only sets line numbers beside the code would be read as data.
        tables = block.xpath("ancestor::table[count(.//tr) = 1][1]")
        is_numbers = not code.strip("0123456789\n ") and tables
        shown = f"\n\n{fenced(code.replace('\xa0', ' '), language)}\n\n"
        if not is_numbers:
            _hold(tables[0] if tables else block, shown, held, "p")


def _hold(element: HtmlElement, text: str, held: list[str], tag: str) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = tag, f"Held{len(held)}back."
    held.append(text)
