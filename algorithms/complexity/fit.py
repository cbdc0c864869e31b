"""Naming the class of a series of costs, taken at sizes that double."""

import math
from collections.abc import Sequence
from itertools import pairwise

Points = Sequence[tuple[int, float]]
FEWEST_POINTS = 3
# Slowest-growing first.
CLASSES = ["O(1)", "O(log n)", "O(sqrt n)", "O(n)", "O(n log n)", "O(n sqrt n)", "O(n^2)"]
CLASSES += ["O(n^2 log n)", "O(n^3)", "O(n^4)", "O(2^n)", "O(n!)"]
POWERS = ("O(1)", "O(n)", "O(n^2)", "O(n^3)", "O(n^4)")


def slope(first: tuple[int, float], last: tuple[int, float]) -> float:
    """The exponent p for which cost ∝ n^p between two points."""
    return math.log(last[1] / first[1]) / math.log(last[0] / first[0])


def classify(series: Points, logs: bool = True) -> str | None:
    """Return the class of exact counts, or None when too few are above zero."""
    zeros = [index for index, (_, cost) in enumerate(series) if cost <= 0]
    points = series[zeros[-1] + 1 :] if zeros else series
    if len(points) < FEWEST_POINTS:
        return None
    n, cost = points[-1]
    # A branch that runs by luck climbs unevenly. Under one step a pair, it is at most quadratic.
    beyond_pairs = cost > n * n / 2
    if beyond_pairs and (explosive := _explosive(points)):
        return explosive
    # Wide steps smooth over the luck of a shuffle; tiny sizes are mostly overhead.
    window = points[-5::2] if len(points) >= 5 and points[-5][0] >= 8 else points[-3:]
    exponent = slope(window[1], window[2])
    if cost <= 1.5 * n:
        exponent = min(exponent, 1) if cost >= 16 else 0
    elif exponent > 1.3:
        # n log(n / 100) climbs steeply at first, but its cost for each item rises in equal steps.
        exponent = min(exponent, 1 + max(0, _acceleration(window, 1)))
    if exponent >= 2 and not beyond_pairs:
        return POWERS[2]
    degree = max(0, math.floor(exponent + 0.3))
    if degree >= 3:
        return POWERS[min(4, round(exponent))]
    if exponent - degree > 0.36 and degree < 2 and _acceleration(window, degree) > 0.25:
        return ("O(sqrt n)", "O(n sqrt n)")[degree]
    if exponent > 2.55:
        return POWERS[3]
    if logs and (degree == 0 or cost > 1.5 * n) and _has_log(window, degree):
        return ("O(log n)", "O(n log n)", "O(n^2 log n)")[degree]
    return POWERS[degree]


def _explosive(points: Points) -> str | None:
    """A power of n has a steady slope; an exponential's keeps climbing."""
    before, last = slope(points[-3], points[-2]), slope(points[-2], points[-1])
    if last < 4.6 or before < 2 or last < 1.25 * before:
        return None
    n = points[-1][0]
    return "O(n!)" if n <= 12 and last > 1.15 * n else "O(2^n)"


def _acceleration(window: Points, degree: int) -> float:
    """The exponent of the rises in cost / n^degree: 0 for a log, below 0 when it levels off."""
    first, middle, last = (cost / n**degree for n, cost in window)
    if last <= middle or middle <= first:
        return -math.inf
    return slope((window[1][0], middle - first), (window[2][0], last - middle))


def _has_log(window: Points, degree: int) -> bool:
    """Whether cost / n^degree keeps rising, by a fair part of what a pure log would add."""
    share = 0.55 if degree == 2 else 0.35
    for (small, low), (large, high) in pairwise(window):
        rise = (high / large**degree) / (low / small**degree) - 1
        if rise < share * (math.log(large) / math.log(small) - 1):
            return False
    return _acceleration(window, degree) > -0.6
