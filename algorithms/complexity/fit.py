"""Naming the class of a series of costs, taken at sizes that double."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

Points = Sequence[tuple[int, float]]
FEWEST_POINTS = 3
# Slowest-growing first.
CLASSES = ["O(1)", "O(log n)", "O(sqrt n)", "O(n)", "O(n log n)", "O(n sqrt n)", "O(n^2)"]
CLASSES += ["O(n^2 log n)", "O(n^3)", "O(n^4)", "O(2^n)", "O(n!)"]
POWERS = ("O(1)", "O(n)", "O(n^2)", "O(n^3)", "O(n^4)")
LARGEST_EXPONENTIAL = 32
HELD: dict[str, Callable[[int], float]] = {
    "O(log n)": math.log,
    "O(sqrt n)": math.sqrt,
    "O(n)": float,
    "O(n^2)": lambda n: n**2,
    "O(n^3)": lambda n: n**3,
    "O(2^n)": lambda n: 2**n,
    "O(n!)": math.factorial,
}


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


def classify_held(points: Points, exact: bool = False, roots: bool = False) -> str | None:
    """Return the class of a number of items held, whatever fixed number is held beside them.

    Unless the numbers are `exact`, they may be low by half, and only a steady log is believed.
    √n is named only where `roots` says that it is to be expected.
    """
    if len(points) < FEWEST_POINTS:
        return None
    window = points[0], points[-3 if len(points) > 4 else -2], points[-1]
    first, middle, last = (items for _, items in window)
    if last <= max(middle, first) or last - first < (2 if exact else 3):
        return "O(1)"
    if middle <= first:  # it starts to grow only at the last sizes
        return "O(n)" if last - first > window[2][0] / 8 else "O(1)"

    def misfit(growth: str) -> float:
        low, mid, high = (HELD[growth](n) for n, _ in window)
        return abs(math.log((high - low) / (mid - low) * (middle - first) / (last - first)))

    small = window[2][0] <= LARGEST_EXPONENTIAL
    choices = ["O(log n)", "O(n)", "O(n^2)", "O(n^3)", *["O(2^n)", "O(n!)"] * small]
    growth = min([*choices, *["O(sqrt n)"] * roots], key=misfit)
    # A sample that caught more at the last size is no proof of another power.
    while growth in POWERS[2:4] and last - first < 6 * window[2][0] ** (POWERS.index(growth) - 1):
        growth = POWERS[POWERS.index(growth) - 1]
    if growth == "O(log n)":
        rises = [b - a for (_, a), (_, b) in pairwise(points[-5:])]
        steady = min(rises) > 0 and max(rises) <= 1.5 * min(rises)
        return growth if steady or (exact and sum(rises[:2]) > 0) else "O(1)"
    if growth == "O(n)" and not small:
        rises = [b / m - a / n for (n, a), (m, b) in pairwise(points[-4:])]
        if min(rises) > 0.4 and max(rises) <= 1.5 * min(rises):
            return "O(n log n)"
    return growth


def classify_size(points: Points) -> str:
    """Return the class of one of a problem's sizes, which is exact but for rounding."""
    if len(points) < FEWEST_POINTS or points[-1][1] <= points[-3][1]:
        return "O(1)"
    window = points[-5:][0], points[-1]
    low, high = max(1, window[0][1]), window[1][1]

    def misfit(growth: str) -> float:
        return abs(math.log(HELD[growth](window[1][0]) / HELD[growth](window[0][0]) * low / high))

    return min(("O(log n)", "O(sqrt n)", "O(n)", "O(n^2)"), key=misfit)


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
