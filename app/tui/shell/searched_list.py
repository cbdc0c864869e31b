"""A page with a search line, a list that grows as it is scrolled, and the highlighted row."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Input, OptionList

from app.tui.shell.dialogs import line_input
from app.tui.shell.page import Page, Pane, titled

PAGE = 40


class SearchedList[Row](Page):
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    SearchedList Input { margin: 0 1; }
    SearchedList #body { layout: horizontal; }
    SearchedList OptionList.lines { width: 1fr; height: 100%; }
    SearchedList.-narrow #body { layout: vertical; }
    SearchedList.-narrow OptionList.lines { width: 100%; height: auto; max-height: 8; }
    """
    BINDINGS = [
        Binding("slash", "search", "Search", tooltip="Search in any language"),
        Binding("down", "leave_search", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._limit = PAGE
        self._search = line_input(placeholder="Press / to search")
        self._list = titled(OptionList(classes="lines"), "")
        self.page = Pane("")

    def find(self, limit: int) -> list[Row]:
        raise NotImplementedError

    def line(self, row: Row) -> Text:
        raise NotImplementedError

    def show_row(self) -> None:
        raise NotImplementedError

    def caption(self) -> str:
        return "Latest first"

    @property
    def query_text(self) -> str:
        return self._search.value

    @property
    def row(self) -> Row | None:
        return self._rows[self._list.highlighted or 0] if self._rows else None

    def compose_body(self) -> ComposeResult:
        yield self._search
        yield Container(self._list, self.page, id="body")

    def on_screen_resume(self) -> None:
        self.reload()

    def on_input_changed(self, _: Input.Changed) -> None:
        self.start_again()

    def on_input_submitted(self) -> None:
        self.action_leave_search()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == self._limit - 1:
            self._limit *= 2
            self.reload()
        self.show_row()

    def action_back(self) -> None:
        if self._search.has_focus:
            self.action_leave_search()
        else:
            super().action_back()

    def action_search(self) -> None:
        self._search.focus()

    def action_leave_search(self) -> None:
        self._list.focus()

    def start_again(self) -> None:
        self._limit, self._list.highlighted = PAGE, None
        self.reload()

    def reload(self) -> None:
        place = self._list.highlighted or 0
        self._rows = self.find(self._limit)
        with self._list.prevent(OptionList.OptionHighlighted):
            self._list.set_options(map(self.line, self._rows))
            self._list.highlighted = min(place, len(self._rows) - 1) if self._rows else None
        titled(self._list, self.caption())
        self.show_row()
