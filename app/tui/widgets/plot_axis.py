"""One axis of a plot: where a value falls between its ends, and which ticks fit along it."""

import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import pairwise

_ROUND_STEPS = (1, 2, 5)


def tick_label(value: Decimal) -> str:
    value = value.normalize()
    if not value:
        return "0"
    plain, scientific = f"{value:f}", f"{value:e}".replace("+", "")
    return plain if -3 <= value.adjusted() <= 4 or len(plain) < len(scientific) else scientific


def fault(value: float, log: bool) -> str | None:
    """Why a value has no place on an axis, if it has none."""
    if not math.isfinite(value):
        return str(value)
    return "≤ 0" if log and value <= 0 else None


class Axis:
    def __init__(self, values: Iterable[float], log: bool) -> None:
        self.log = log
        self._placeable = [value for value in values if not fault(value, log)]
        self.low = min(self._placeable, default=1.0)
        self.high = max(self._placeable, default=1.0)
        if not log and self.high > self.low:
            self._round_ends()

    def _round_ends(self) -> None:
        """Widen slightly, so that values from 0.3 to 99.8 get the ticks 0 and 100."""
        low, high = Decimal(str(self.low)), Decimal(str(self.high))
        unit = Decimal(5).scaleb((high - low).adjusted() - 1)
        ends = float(math.floor(low / unit) * unit), float(math.ceil(high / unit) * unit)
        if all(map(math.isfinite, ends)):
            self.low, self.high = ends

    def fraction(self, value: float) -> float:
        """0 at the lowest value and 1 at the highest; a constant sits in the middle."""
        size = max(abs(self.low), abs(self.high)) or 1.0  # high − low itself may overflow
        low, high, at = (
            math.log10(v) if self.log else v / size for v in (self.low, self.high, value)
        )
        return (at - low) / (high - low) if high > low else 0.5

    def ticks(self, cells: int, across: bool) -> dict[float, str]:
        """Labels by fraction: the densest round values that stay apart over so many cells."""
        if not self._placeable:
            return {}
        for values in self._round_values():
            ticks = self._labelled(v for v in values if self.low <= float(v) <= self.high)
            if len(ticks) < 2:
                continue
            room = max(map(len, ticks.values())) + 3 if across else min(2.0, cells / 3)
            if all((b - a) * (cells - 1) >= max(room, 1) for a, b in pairwise(ticks)):
                return ticks
        return self._ends()

    def _labelled(self, values: Iterable[Decimal]) -> dict[float, str]:
        return {self.fraction(float(value)): tick_label(value) for value in values}

    def _ends(self) -> dict[float, str]:
        for digits in range(2, 17):
            low, high = (tick_label(Decimal(f"{v:.{digits}e}")) for v in (self.low, self.high))
            if low != high or self.low == self.high:
                break
        return {self.fraction(self.low): low, self.fraction(self.high): high}

    def _round_values(self) -> Iterator[list[Decimal]]:
        """Candidate ticks, from dense to sparse. Decimal keeps 0.3 and 1e-320 round."""
        low, high = Decimal(self.low), Decimal(self.high)
        if self.log and high >= 10 * low:
            powers = range(low.adjusted(), high.adjusted() + 2)
            if len(powers) <= 4:
                yield [Decimal(step).scaleb(power) for power in powers for step in _ROUND_STEPS]
            for stride in (1, 2, 3, 5, 10, 20, 50, 100, 200, 300):
                yield [Decimal(1).scaleb(power) for power in powers if power % stride == 0]
        elif high > low:
            magnitude = (high - low).adjusted()
            for step in (Decimal(s).scaleb(magnitude + p) for p in (-1, 0) for s in _ROUND_STEPS):
                first, last = math.floor(low / step), math.ceil(high / step)
                if last - first <= 12:
                    yield [step * count for count in range(first, last + 1)]
