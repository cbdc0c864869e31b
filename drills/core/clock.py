"""The time that code itself uses: running or asleep, but not stopped or waiting for a core."""

import gc
import threading
import time
from types import FrameType

from drills.core import system
from drills.core.trail import TRAIL

TICK_S, SHORTEST_TICK_S = 0.05, 0.002
# A tick in which the process ran for less than this was spent asleep.
ASLEEP_S = 0.0005
# One pause of the garbage collector could use up a limit that is shorter than this.
BRIEF_S = 0.3


class Overtime(BaseException):
    """Not an Exception, so that the learner's `except Exception` lets it through."""


class Clock:
    def __init__(self) -> None:
        self._asleep = self._deadline = self._tick = self._ran = 0.0
        self._idle_ticks = 0
        self._holds_collector = False

    def now(self) -> float:
        return time.process_time() + self._asleep

    def start(self, limit: float) -> None:
        """Raise Overtime in the running code once it has used `limit` seconds."""
        self._ran = time.process_time()
        self._deadline = self._ran + self._asleep + limit
        if threading.current_thread() is not threading.main_thread():
            return  # an alarm reaches only the main thread
        if limit < BRIEF_S and gc.isenabled():
            self._holds_collector = True
            gc.disable()
        system.on_alarm(self._ring)
        self._tick = max(SHORTEST_TICK_S, min(limit / 2, TICK_S))
        self._idle_ticks = 0
        system.set_alarm(self._tick)

    def stop(self) -> None:
        self._tick = 0
        system.set_alarm(0)
        if self._holds_collector:
            self._holds_collector = False
            gc.enable()

    @property
    def is_over(self) -> bool:
        return self.now() >= self._deadline

    def _ring(self, _signal: int, _frame: FrameType | None) -> None:
        """However long the process was stopped, only one tick arrives."""
        if not self._tick:
            return
        ran = time.process_time()
        self._idle_ticks = self._idle_ticks + 1 if ran - self._ran < ASLEEP_S else 0
        if self._idle_ticks > 1:  # one alone may be a wait for a core
            self._asleep += self._tick
        self._ran = ran
        if self.is_over:
            raise Overtime
        TRAIL.beat()


CLOCK = Clock()
