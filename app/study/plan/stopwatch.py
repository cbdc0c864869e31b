"""Active time: the gaps between signs of life, leaving out those long enough to be breaks."""

# Reading a page or working a sum by hand takes a few minutes without a key being pressed.
IDLE_AFTER_S = 180.0


class Stopwatch:
    def __init__(self, now: float) -> None:
        self._last = now
        self.seconds = 0.0

    def touch(self, now: float, idle_after: float = IDLE_AFTER_S) -> None:
        gap, self._last = now - self._last, now
        if 0 <= gap <= idle_after:
            self.seconds += gap

    def take(self) -> float:
        seconds, self.seconds = self.seconds, 0.0
        return seconds
