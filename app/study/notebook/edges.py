"""Where the watched status changes between two rows, and values that close in on the place."""

import math
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise

from drills.experiments.table import Table

PARTS = 6
# Ends further apart than this ratio are split by factors, not by steps.
WIDE_RATIO = 20


@dataclass(frozen=True)
class Edge:
    low: float
    high: float
    low_status: str
    high_status: str
    # Both ends, and round numbers between them.
    closer: tuple[float, ...]


def edges(table: Table) -> list[Edge]:
    """Each change of status that other values could still pin down more exactly."""
    watched = table.variants[0]
    points = sorted(
        (row.input, row.cells[watched].status)
        for row in table.rows
        if isinstance(row.input, int | float) and math.isfinite(row.input)
    )
    return [
        Edge(low, high, below, above, (low, *inside, high))
        for (low, below), (high, above) in pairwise(points)
        if below != above and (inside := between(low, high))
    ]


def between(low: float, high: float) -> list[float]:
    """A few round numbers strictly inside the interval; whole ones if both ends are ints."""
    near, far = sorted((abs(low), abs(high)))
    if (low > 0 or high < 0) and far / near > WIDE_RATIO:
        shares = (part / PARTS for part in range(1, PARTS))
        sizes = (float(f"{near ** (1 - share) * far**share:.1g}") for share in shares)
        values = [math.copysign(size, low) for size in sizes]
    else:
        values = _round_steps(Decimal(repr(low)), Decimal(repr(high)))
    if isinstance(low, int) and isinstance(high, int):
        values = [round(value) for value in values]
    return sorted({value for value in values if low < value < high})


def _round_steps(low: Decimal, high: Decimal) -> list[float]:
    least = (high - low) / PARTS
    unit = Decimal(10) ** least.adjusted()
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
    first = (low / step).to_integral_value(ROUND_FLOOR)
    return [float((first + count) * step) for count in range(1, PARTS + 1)]
