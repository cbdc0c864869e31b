"""An experiment's values and settings, in two lines."""

from collections.abc import Mapping

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, Static

from app.tui.shell.dialogs import line_input
from app.views.text import one_line, plain
from drills.experiments.table import Brief, Setting
from drills.experiments.values import LONGEST_TEXT

MOST_IN_A_LINE = 3


class Chooser(Static, can_focus=True):
    BINDINGS = [
        Binding("right,space", "turn(1)", "Next choice", tooltip="Change the setting", show=False),
        Binding("left", "turn(-1)", "Previous choice", tooltip="Change it back", show=False),
    ]

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._choices = setting.choices
        self.value = setting.default

    @property
    def value(self) -> str:
        return self._chosen

    @value.setter
    def value(self, choice: str) -> None:
        if choice in self._choices:
            self._chosen = choice
            self.update(plain(f"‹ {choice} ›"))

    def action_turn(self, by: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + by) % len(self._choices)]

    def on_click(self) -> None:
        self.action_turn(1)


class SettingsBar(Vertical):
    DEFAULT_CSS = """
    SettingsBar {
        height: auto;
        & Horizontal { height: 1; }
        & Label { color: $text-muted; margin-right: 1; }
        & Chooser { width: auto; margin-right: 3; }
        & Chooser:focus { background: $block-cursor-background; color: $block-cursor-foreground; }
        & Input { width: 10; margin-right: 3; }
        & #values { width: 1fr; margin-right: 0; }
    }
    """

    def __init__(self, brief: Brief) -> None:
        super().__init__()
        self._brief = brief
        sweep, *self._others = brief.settings
        self.values = line_input(sweep.default.replace(",", ", "), id="values")
        self.values.max_length = LONGEST_TEXT
        self._fields: dict[str, Input | Chooser] = {sweep.name: self.values} | {
            s.name: Chooser(s) if s.choices else line_input(s.default) for s in self._others
        }

    def compose(self) -> ComposeResult:
        yield Horizontal(Label(plain(f"{self._brief.input_name} =")), self.values)
        for start in range(0, len(self._others), MOST_IN_A_LINE):
            with Horizontal():
                for setting in self._others[start : start + MOST_IN_A_LINE]:
                    yield Label(plain(setting.name))
                    yield self._fields[setting.name]

    @property
    def typed(self) -> dict[str, str]:
        return {name: field.value for name, field in self._fields.items()}

    def fill(self, settings: Mapping[str, str]) -> None:
        for name in settings.keys() & self._fields.keys():
            self._fields[name].value = settings[name].replace(",", ", ")
        self.values.cursor_position = len(self.values.value)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for setting in self._brief.settings:
            if self._fields[setting.name] is event.widget:
                ranges = "; a range is 1..9:2" * (event.widget is self.values)
                self.border_subtitle = one_line(setting.help + ranges)

    def on_descendant_blur(self) -> None:
        if not self.has_focus_within:
            self.border_subtitle = None
