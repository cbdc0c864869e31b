"""The whole app under Textual's pilot."""

import asyncio
import time
from contextlib import asynccontextmanager

from textual import events
from textual.keys import key_to_character

from app.study.context import Study
from app.tui.app import DailyGrad
from tests.tui.screen_text import screen_lines

PATIENCE_S = 30


def key_event(key):
    character = key_to_character(key)
    return events.Key(key, " " if key == "space" else character)


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return "\n".join(screen_lines(self.app))

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            await self.pilot.pause(0)
            if condition():
                return
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(0.02)

    async def press(self, *keys, until=None):
        for key in keys:
            self.app.post_message(key_event(key))
        await self.settled()
        if until:
            await self.sees(until)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settled()

    async def settled(self):
        await self.pilot.pause(0)
        await asyncio.wait_for(self.app.key_queue.drained(), PATIENCE_S)

    async def run(self, source, until):
        await self.press("f7")
        await self.paste(source)
        await self.press("ctrl+r", until=until)


@asynccontextmanager
async def sitting(size=(80, 24)):
    """One launch of the app, from start to quit."""
    with Study() as study:
        async with DailyGrad(study).run_test(size=size, notifications=True) as pilot:
            driver = Driver(pilot)
            await driver.sees("streak")
            yield driver
            await pilot.press("ctrl+q")
