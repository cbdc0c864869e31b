"""Charging active time to whichever step is on screen."""

from time import monotonic

from app.study.context import Study
from app.study.plan.stopwatch import IDLE_AFTER_S, Stopwatch
lazy from app.study.plan.steps import record_time

FLUSH_AFTER_S = 60
LONGEST_OUTSIDE_EDIT_S = 30 * 60


class Timekeeper:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._subject: tuple[str, str] | None = None
        self._watch = Stopwatch(monotonic())
        self._flushed = 0.0

    @property
    def seconds(self) -> float:
        """Active time since the subject came on screen."""
        return self._flushed + self._watch.seconds

    def switch(self, subject: tuple[str, str] | None) -> None:
        """`subject` is a step's key and kind, or None for a screen that is not study time."""
        if subject != self._subject:
            try:
                self.flush()
            finally:
                self._subject, self._watch, self._flushed = subject, Stopwatch(monotonic()), 0.0

    def touch(self, *, was_editing_outside: bool = False) -> bool:
        """Note a sign of life. Return whether that stored more time."""
        self._watch.touch(
            monotonic(), LONGEST_OUTSIDE_EDIT_S if was_editing_outside else IDLE_AFTER_S
        )
        if is_due := self._watch.seconds >= FLUSH_AFTER_S:
            self.flush()
        return is_due and self._subject is not None

    def flush(self) -> None:
        seconds = self._watch.take()
        self._flushed += seconds
        if self._subject and seconds >= 1:
            record_time(self._study, *self._subject, seconds)
