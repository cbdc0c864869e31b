"""The application: global keys, the theme, starting and stopping."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import OptionList

from app.study.context import Study
from app.tui.plan.today import TodayScreen
from app.tui.screens import AllScreens
from app.tui.shell import colours
from app.tui.shell.navigation import DESTINATIONS, DestinationName
from app.tui.shell.page import Page
from app.tui.shell.shell import Shell
from drills.core import system
lazy from app.tui.shell.dialogs import ChoiceDialog, ConfirmDialog
lazy from app.tui.shell.help import Help
lazy from app.tui.shell.palette import Palette


class DailyGrad(Shell):
    TITLE = "dailygrad"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (Shell.WIDE, "-wide")]
    BINDINGS = [
        Binding(
            "ctrl+p",
            "command_palette",
            "Commands",
            tooltip="Search all that can be done here",
            show=False,
            priority=True,
        ),
        Binding("f1", "help", "Help", tooltip="List the keys", priority=True),
        Binding("ctrl+a", "select_all", show=False, priority=True),
        Binding("ctrl+q", "quit", "Quit", tooltip="Everything is saved", show=False, priority=True),
    ]

    def __init__(self, study: Study, warm_up: Callable[[Study], None] | None = None) -> None:
        super().__init__(study, AllScreens())
        self._warm_up = warm_up
        self.animation_level = "none"
        self.ansi_theme_dark, self.ansi_theme_light = colours.DARK, colours.LIGHT
        if study.settings.theme in self.available_themes:
            self.theme = study.settings.theme

    def get_default_screen(self) -> Screen[None]:
        return TodayScreen()

    def on_ready(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda _: self._remember_theme())
        if not self.is_headless:
            for number in system.HANG_UPS:
                asyncio.get_running_loop().add_signal_handler(number, self._hang_up)
        self._begin_day()

    def _begin_day(self) -> None:
        if self._warm_up:
            self.in_background(partial(self._warm_up, self.study))

    async def on_event(self, event: events.Event) -> None:
        if self.key_queue.holds(event):
            return
        if isinstance(event, events.Key | events.MouseDown | events.Paste | events.MouseScrollDown):
            with self.reporting():
                if self.timekeeper.touch():
                    self.refresh_today()
        await super().on_event(event)

    def refresh_today(self) -> None:
        before = self.today
        super().refresh_today()
        self.go.notice_finished_day(before)
        if before.date != self.today.date:
            self._begin_day()
        if isinstance(self.screen, Page):
            self.screen.show_today(self.today)

    async def run_action(
        self, action: Any, default_namespace: DOMNode | None = None, namespaces: Any = None
    ) -> bool:
        # Textual fails to page through a list that has no room to be drawn.
        is_paging = isinstance(default_namespace, OptionList) and action in ("page_up", "page_down")
        with self.reporting(), suppress(*[KeyError] * is_paging):
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def action_select_all(self) -> None:
        if select_all := getattr(self.focused, "select_all", None):
            select_all()

    def action_command_palette(self) -> None:
        page = self.screen
        if not isinstance(page, Page):
            return
        commands = [
            *page.commands(),
            *(
                (place.title, place.purpose, f"app.go('{name}')")
                for name, place in DESTINATIONS.items()
            ),
            ("Theme", "Change the colours", "app.change_theme"),
            ("Help", "List the keys", "app.help"),
            ("Quit", "Everything is saved", "app.quit"),
        ]
        self.ask(Palette(commands), lambda action: self.call_later(self.run_action, action, page))

    def action_change_theme(self) -> None:
        names = sorted(self.available_themes)
        self.ask(ChoiceDialog("Theme", names), lambda index: setattr(self, "theme", names[index]))

    def action_go(self, place: DestinationName) -> None:
        self.go.to_place(place)

    def action_help(self) -> None:
        if isinstance(self.screen, Help):
            self.pop_screen()
        else:
            self.push_screen(Help(self.screen))

    async def action_quit(self) -> None:
        if self.save_everything():
            self.exit()
            return
        self.ask(
            ConfirmDialog("Your work could not be saved.", "Quit anyway"), lambda _: self.exit()
        )

    def _handle_exception(self, error: Exception) -> None:
        """A fault of ours ends the app, but not before the learner's work is stored."""
        with suppress(Exception):
            self.save_everything()
        super()._handle_exception(error)

    def on_unmount(self) -> None:
        self.key_queue.close()
        self.study.runner.close()

    def _hang_up(self) -> None:
        """The terminal is gone, so there is no orderly way to take the screen down."""
        try:
            self.save_everything()
            self.study.runner.close()
        finally:
            with suppress(Exception):
                assert self._driver
                self._driver.stop_application_mode()
                self._driver.close()
            os._exit(1)

    def _remember_theme(self) -> None:
        with self.reporting():
            if self.theme != self.study.settings.theme:
                self.study.change_settings(theme=self.theme)
