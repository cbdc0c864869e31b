"""The whole app under Textual's pilot."""

import asyncio
import time
from contextlib import asynccontextmanager

from textual import events

from app.study.context import Study
from app.tui.app import DailyGrad
from tests.tui.screen_text import screen_lines

PATIENCE_S = 30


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
        await self.pilot.press(*keys)
        if until:
            await self.sees(until)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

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
            await driver.press("ctrl+q")
