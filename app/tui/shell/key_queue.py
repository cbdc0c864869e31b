"""Keys, one at a time.

Textual sends each key on as it arrives, while the last may still be on its way to a binding. In
a burst, as over a slow link, a key then overtakes typed text or lands on a screen that has closed.
"""

import asyncio
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from app.tui.shell.hangul_keys import as_meant

PATIENCE_S = 2


class KeyQueue:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._released: events.Event | None = None
        self._task: asyncio.Task[None] | None = None

    def holds(self, event: events.Event) -> bool:
        """Take a new key or paste, to post it again when its turn comes."""
        is_typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if not is_typed or event is self._released:
            return False
        self._waiting.put_nowait(event)
        self._task = self._task or asyncio.create_task(self._release_in_turn())
        return True

    async def drained(self) -> None:
        await self._waiting.join()

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _release_in_turn(self) -> None:
        app = self._app
        while True:
            event = await self._waiting.get()
            screen = app.screen
            self._released = as_meant(event, screen)
            path = (screen.focused or screen).ancestors_with_self
            app.post_message(self._released)
            # The key bubbles up to its binding; then so does the message that its action posts.
            for node in (app, *path, *path):
                await _caught_up(node)
            if screen not in app.screen_stack and screen.is_running:
                await asyncio.wait([screen.task], timeout=PATIENCE_S)
            for node in (*app.screen_stack[-1:], app):
                await _caught_up(node)
            self._waiting.task_done()


async def _caught_up(node: MessagePump) -> None:
    """Wait until `node` has handled the messages it has now, or has closed."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    if node.call_later(reached.set_result, None):
        ends = [reached, *filter(None, [node._task])]
        await asyncio.wait(ends, timeout=PATIENCE_S, return_when=asyncio.FIRST_COMPLETED)
