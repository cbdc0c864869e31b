"""Draws Python in the app's colours. Each capture of the query names a component class."""

import keyword

from rich.segment import Segment
from rich.style import Style
from textual.cache import LRUCache
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widgets import TextArea
from textual.widgets.text_area import TextAreaTheme

_CONSTANTS = {"True", "False", "None"}
_KEYWORDS = " ".join(f'"{word}"' for word in keyword.kwlist if word not in _CONSTANTS)

_WIDTH_STEP = 16
_KINDS = ("keyword", "string", "number", "comment", "definition", "call")

# Far shorter than Textual's own query, which is run over the whole text after every key.
_QUERY = f"""
[{_KEYWORDS} "match" "case"] @keyword
(string) @string
[(integer) (float) (true) (false) (none)] @number
(comment) @comment
(function_definition name: (identifier) @definition)
(class_definition name: (identifier) @definition)
(call function: [(identifier) @call (attribute attribute: (identifier) @call)])
"""


class PythonArea(TextArea):
    COMPONENT_CLASSES = {f"code-editor--{kind}" for kind in (*_KINDS, "marked")}
    DEFAULT_CSS = """
    PythonArea {
        scrollbar-size: 1 1;
        & > .code-editor--keyword { color: $text-accent; text-style: bold; }
        & > .code-editor--string { color: $text-success; }
        & > .code-editor--number { color: $text-error; }
        & > .code-editor--comment { color: $foreground 60%; text-style: italic; }
        & > .code-editor--definition { color: $text-primary; text-style: bold; }
        & > .code-editor--call { color: $text-primary; }
        & > .code-editor--marked { color: $text-warning; background: $warning 15%; }
    }
    """

    def __init__(self, text: str, *, id: str | None, classes: str | None) -> None:
        self._marked_row: int | None = None
        self._syntax_styles: dict[str, Style] = {}
        self._unchanged_lines: LRUCache[object, Strip] = LRUCache(512)
        super().__init__(
            text,
            soft_wrap=False,
            show_line_numbers=True,
            max_checkpoints=500,
            id=id,
            classes=classes,
        )
        self.cursor_blink = False
        self.register_theme(TextAreaTheme("app", syntax_styles=self._syntax_styles))
        self.theme = "app"
        self.update_highlight_query("python", _QUERY)
        self.language = "python"

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._syntax_styles.clear()
        self._unchanged_lines.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._syntax_styles:
            for kind in _KINDS:
                style = self.get_component_rich_style(f"code-editor--{kind}")
                self._syntax_styles[kind] = style.without_color + Style(color=style.color)
        return super().render_lines(crop)

    def validate_virtual_size(self, size: Size) -> Size:
        """Widen in steps, or each key on the longest line would lay the screen out again."""
        room = self.content_size.width - self.styles.scrollbar_size_vertical
        # TextArea scrolls to the cursor before it widens, so the next column must be there already.
        needed = size.width + 1
        return size.with_width(room if needed <= room else needed + -needed % _WIDTH_STEP)

    def _recompute_cursor_offset(self) -> None:
        # Undoing a tall paste asks for this while the cursor is still on a line that is gone.
        location = self.clamp_visitable(self.cursor_location)
        self._cursor_offset = self.wrapped_document.location_to_offset(location)

    def mark_row(self, row: int | None) -> None:
        if row != self._marked_row:
            self._marked_row = row
            self.refresh()

    def render_line(self, y: int) -> Strip:
        strip = self._cached_line(y)
        if self._marked_row is None:
            return strip
        top = self.wrapped_document.location_to_offset(
            self.clamp_visitable((self._marked_row, 0))
        ).y
        if self.scroll_offset.y + y != top:
            return strip
        style, gutter = self.get_component_rich_style("code-editor--marked"), self.gutter_width
        if gutter:
            arrow = Strip([Segment("▶ ", style)])
            strip = Strip.join([strip.crop(0, gutter - 2), arrow, strip.crop(gutter)])
        tint = Style(bgcolor=style.bgcolor)
        at = self.cursor_screen_offset.x - self.content_region.x
        if self.cursor_location[0] != self._marked_row or not self.has_focus:
            return _tinted(strip, tint)
        before, cursor, after = strip.crop(0, at), strip.crop(at, at + 1), strip.crop(at + 1)
        return Strip.join([_tinted(before, tint), cursor, _tinted(after, tint)])

    def _cached_line(self, y: int) -> Strip:
        """TextArea redraws every line after a key; those away from the cursor rarely change."""
        offset = self.scroll_offset + Offset(0, y)
        if offset.y >= self.wrapped_document.height:
            return super().render_line(y)
        row, column = self.wrapped_document.offset_to_location(Offset(0, offset.y))
        bracket = self.matching_bracket_location
        if self.selection.contains_line(row) or (bracket and bracket[0] == row):
            return super().render_line(y)
        look = (
            (row, column, self.document[row], frozenset(self._highlights[row])),
            (offset.x, self.size, self.virtual_size.width, self.wrap_width),
            (self.gutter_width, self.indent_width),
        )
        if (strip := self._unchanged_lines.get(look)) is None:
            strip = self._unchanged_lines[look] = self._render_line(y)
        return strip


def _tinted(strip: Strip, tint: Style) -> Strip:
    return Strip(Segment.apply_style(strip, post_style=tint), strip.cell_length)
