"""Stopping a solution after a number of steps. Unlike a clock, that is repeatable."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType

from drills.core.solution import FILE_NAME

monitoring = sys.monitoring
TOOL = 4
EVENTS = (monitoring.events.JUMP, monitoring.events.PY_START)


class OutOfFuel(BaseException):
    """Not an Exception, so that the solution's `except Exception` lets it through."""


class Fuel:
    """A step is one round of a loop, or one call, in the solution's own file."""

    def __init__(self) -> None:
        self.used = 0
        self._limit = sys.maxsize

    @property
    def ran_out(self) -> bool:
        return self.used > self._limit

    def fill(self, steps: int) -> None:
        self.used, self._limit = 0, steps

    def burn(self, code: CodeType, start: int, end: int = -1) -> object:
        if code.co_filename != FILE_NAME or end > start:
            return monitoring.DISABLE
        self.used += 1
        if self.used > self._limit:
            raise OutOfFuel
        return None


@contextmanager
def metered() -> Iterator[Fuel]:
    fuel = Fuel()
    monitoring.use_tool_id(TOOL, "dailygrad fuel")
    try:
        for event in EVENTS:
            monitoring.register_callback(TOOL, event, fuel.burn)
        monitoring.set_events(TOOL, sum(EVENTS))
        yield fuel
    finally:
        monitoring.free_tool_id(TOOL)
