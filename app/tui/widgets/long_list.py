"""A list of one-line rows that asks only for the rows on screen, however many there are."""

from bisect import bisect_right
from collections.abc import Callable, Mapping

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip


class LongList(ScrollView, can_focus=True):
    COMPONENT_CLASSES = {"long-list--cursor"}
    DEFAULT_CSS = "LongList { overflow-x: hidden; }"
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "end(-1)", show=False),
        Binding("end", "end(1)", show=False),
    ]

    class Moved(Message):
        """The cursor is on another row."""

    def __init__(self, row: Callable[[int], Text], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._row = row
        self.count = 0
        self.cursor = 0
        self._headed_rows: list[int] = []
        # By the line that each is on.
        self._headings: dict[int, Text] = {}

    def reset(self, count: int, cursor: int, headings: Mapping[int, Text] = {}) -> None:
        """`headings` stand above the rows with these indices, and the cursor passes over them."""
        self.count = count
        self._headed_rows = sorted(headings)
        self._headings = {self._line_of(row) - 1: headings[row] for row in self._headed_rows}
        self.virtual_size = Size(1, count + len(headings))
        self.move_to(cursor)
        self.call_after_refresh(self._reveal)

    def move_to(self, index: int) -> None:
        self.cursor = max(0, min(index, self.count - 1))
        self._reveal()
        self.refresh()
        self.post_message(self.Moved())

    def render_line(self, y: int) -> Strip:
        index, width = self._row_at(y), self.scrollable_content_region.width
        if index >= self.count:
            return Strip.blank(width, self.rich_style)
        heading = self._headings.get(self.scroll_offset.y + y)
        line = heading.copy() if heading else self._row(index)
        line.truncate(width, overflow="ellipsis", pad=True)
        if index == self.cursor and not heading:
            line = Text(line.plain, self.get_component_rich_style("long-list--cursor"))
        segments = self.app.console.render(line, self.app.console_options.update(width=width))
        strip = Strip(segment for segment in segments if segment.text != "\n")
        return strip.apply_style(self.rich_style).adjust_cell_length(width, self.rich_style)

    def on_resize(self) -> None:
        """A cursor that is out of sight comes to the middle, with rows on both sides of it."""
        line, height = self._line_of(self.cursor), self.size.height
        if not 0 <= line - self.scroll_offset.y < height:
            self.scroll_to(y=line - height // 2, animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := self._row_at(offset.y)) < self.count:
            self.move_to(index)

    def action_move(self, rows: int) -> None:
        self.move_to(self.cursor + rows)

    def action_page(self, direction: int) -> None:
        self.action_move(direction * self.scrollable_content_region.height)

    def action_end(self, direction: int) -> None:
        self.action_move(direction * self.count)

    def _reveal(self) -> None:
        if self.size.height:
            line = self._line_of(self.cursor)
            above = line - 1 in self._headings
            self.scroll_to_region(
                Region(0, line - above, 1, 1 + above), animate=False, immediate=True
            )

    def _line_of(self, row: int) -> int:
        return row + bisect_right(self._headed_rows, row)

    def _row_at(self, y: int) -> int:
        """A heading belongs to the row below it."""
        line = self.scroll_offset.y + y
        return line - sum(heading < line for heading in self._headings)
