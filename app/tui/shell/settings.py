"""Settings, which are saved to the settings file."""

from dataclasses import asdict

from textual.app import ComposeResult
from textual.widgets import Input, Select, Static

from app.study.errors import BadField
from app.tui.shell.dialogs import Form, field, line_input
from app.views.text import plain

SWITCH = [("on", True), ("off", False)]


class SettingsForm(Form[bool]):
    def __init__(self) -> None:
        super().__init__("Settings")
        now = self.study.settings
        themes = [(name, name) for name in sorted(self.app.available_themes)]

        def choice(options: list[tuple[str, object]], value: object) -> Select[object]:
            return Select(options, value=value, allow_blank=False, compact=True)

        self._fields: dict[str, tuple[str, Input | Select[object]]] = {
            "budget_minutes": ("Minutes a day", line_input(str(now.budget_minutes))),
            "day_starts_at": ("Day turns at hour", line_input(str(now.day_starts_at))),
            "theme": ("Theme", choice([*themes], self.app.theme)),
            "tab_size": ("Tab size", line_input(str(now.tab_size))),
            "wrap": ("Wrap long lines", choice([*SWITCH], now.wrap)),
            "line_numbers": ("Line numbers", choice([*SWITCH], now.line_numbers)),
            "completion": ("Completion", choice([*SWITCH], now.completion)),
        }
        self._opened_with = asdict(now) | {"theme": self.app.theme}

    def compose_body(self) -> ComposeResult:
        yield from (field(label, widget) for label, widget in self._fields.values())
        yield Static(plain(f"\nYour data is in {self.study.home.root}"), classes="remark")

    def submit(self) -> bool:
        typed = {name: widget.value for name, (_, widget) in self._fields.items()}
        # The rest may have been changed in another window since.
        changes = {name: v for name, v in typed.items() if str(v) != str(self._opened_with[name])}
        try:
            self.study.change_settings(**changes)
        except BadField as refusal:
            raise BadField(f"“{self._fields[refusal.field][0]}”", refusal.fault) from refusal
        if self.study.settings.theme in self.app.available_themes:
            self.app.theme = self.study.settings.theme
        return True
