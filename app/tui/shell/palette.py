"""The command palette. Textual's own searches in a worker, which crashes if keys come fast."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.fuzzy import Matcher
from textual.widgets import Input, OptionList

from app.tui.shell.dialogs import Dialog, line_input
from app.tui.shell.page import Command
from app.views.text import MUTED

TITLE_WIDTH = 24
LONGEST_QUERY = 30


class Palette(Dialog[str]):
    """Answers with the chosen command's action."""

    DEFAULT_CSS = "Palette #box OptionList { height: 16; margin-top: 1; }"
    BINDINGS = [
        Binding("down", "move('cursor_down')", "Choose", key_display="↑↓"),
        Binding("up", "move('cursor_up')", show=False),
    ]

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__("Commands")
        self._commands = self._shown = commands
        self._list = OptionList(compact=True, classes="lines")
        self._list.can_focus = False

    def compose_body(self) -> ComposeResult:
        self._narrow("")
        yield from (line_input(placeholder="Type to search, then press Enter"), self._list)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value.strip()[:LONGEST_QUERY].lower())

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self._shown[event.option_index][2])

    async def action_move(self, how: str) -> None:
        await self._list.run_action(how)

    def _narrow(self, query: str) -> None:
        def fit(command: Command) -> float:
            title, purpose, _ = command
            return Matcher(query).match(title) + (query in purpose.lower()) / 2 if query else 1

        self._shown = sorted(filter(fit, self._commands), key=fit, reverse=True)
        self._list.set_options(
            Text.assemble(f"{title:<{TITLE_WIDTH}}", (purpose, MUTED))
            for title, purpose, _ in self._shown
        )
        self._list.highlighted = 0 if self._shown else None
