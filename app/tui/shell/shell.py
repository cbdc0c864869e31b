"""The application as its screens see it, which names none of them."""

from typing import cast

from textual._context import active_app

from app.study.context import Study
from app.tui.shell.key_queue import KeyQueue
from app.tui.shell.navigation import Navigator, Screens
from app.tui.shell.study_app import StudyApp


class Shell(StudyApp):
    def __init__(self, study: Study, screens: Screens) -> None:
        super().__init__(study)
        self.go = Navigator(self, screens)
        self.key_queue = KeyQueue(self)


def running_shell() -> Shell:
    """Keep the result: `widget.app` fails in a thread once the widget has been removed."""
    return cast(Shell, active_app.get())
