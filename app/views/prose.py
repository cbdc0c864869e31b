"""Lessons and statements. Rich draws Markdown about ten times sooner than Textual's widget."""

from typing import ClassVar

from markdown_it import MarkdownIt
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, MarkdownElement
from rich.padding import Padding
from rich.syntax import Syntax
from rich.theme import Theme

from app.study.text import printable
from app.views.text import ACCENT

# HTML is off, so that text such as a <b> or List<int> is shown, not swallowed.
PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
STYLES = Theme({"markdown.code": ACCENT, "markdown.block_quote": "italic"})


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        self.text.stylize(f"not underline bold {ACCENT}")
        yield self.text


class _Code(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = Syntax(str(self.text).rstrip(), self.lexer_name, theme="ansi_dark", word_wrap=True)
        yield Padding(code, (0, 0, 0, 2))


class _Prose(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "heading_open": _Heading,
        "fence": _Code,
        "code_block": _Code,
    }

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        with console.use_theme(STYLES):
            drawn = list(super().__rich_console__(console, options))
        yield from drawn


def prose(markdown: str) -> Markdown:
    page = _Prose("", hyperlinks=False)
    page.parsed = PARSER.parse(printable(markdown))
    return page
