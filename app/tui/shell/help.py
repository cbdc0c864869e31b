"""F1: the keys of the screen underneath, read from its bindings."""

from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.screen import Screen

from app.tui.shell.dialogs import TextDialog
from app.tui.shell.page import Page
from app.views.text import ACCENT, MUTED, plain


class Help(TextDialog):
    def __init__(self, screen: Screen[Any]) -> None:
        keys: dict[tuple[str, str], list[str]] = {}
        # The screen's own keys matter most, then the focused widget's, then the global ones.
        active = sorted(screen.active_bindings.values(), key=lambda found: found.node is not screen)
        for _, binding, _, tooltip in active:
            if tooltip and not binding.key.startswith("super+"):
                shown = keys.setdefault((binding.description, tooltip), [])
                shown += {screen.app.get_key_display(binding)} - set(shown)
        table = Table.grid(padding=(0, 2))
        for (name, tooltip), shown in keys.items():
            table.add_row(
                plain(" ".join(shown), f"bold {ACCENT}"), plain(name), plain(tooltip, MUTED)
            )
        about = screen.ABOUT if isinstance(screen, Page) else ""
        intro: list[RenderableType] = [plain(about), Text()] if about else []
        super().__init__("Help", Group(*intro, table, Text(), plain("^ means Ctrl.", MUTED)))
