"""Reading runs off the UI thread, one request at a time."""

import time
from collections.abc import Callable

from app.tui.shell.page import Page

# How often a screen looks for more output from tracked runs.
POLL_S = 0.5


class Loader[Loaded]:
    """Requests made while one is under way are dropped, except for the last."""

    def __init__(self, page: Page, show: Callable[[Loaded], None]) -> None:
        self._page, self._shell, self._show = page, page.shell, show
        self._next: Callable[[], Loaded] | None = None
        self._is_busy = False

    def ask(self, load: Callable[[], Loaded]) -> None:
        self._next = load
        self._start()

    def _start(self) -> None:
        if self._is_busy or not (load := self._next):
            return
        self._next, self._is_busy = None, True

        def work() -> None:
            started = time.monotonic()
            try:
                self._shell.soon(self._deliver, load())
            finally:
                # Following a long run must leave the processor to that run.
                time.sleep(min(time.monotonic() - started, POLL_S))
                self._shell.soon(self._finish)

        self._shell.in_background(work)

    def _deliver(self, loaded: Loaded) -> None:
        if self._page in self._shell.screen_stack:  # it may have been closed meanwhile
            self._show(loaded)

    def _finish(self) -> None:
        self._is_busy = False
        self._start()
