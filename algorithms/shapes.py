"""Deterministic builders of large inputs, from which problems make their worst cases."""

import random
from collections.abc import Iterable


def shuffled[Item](items: Iterable[Item]) -> list[Item]:
    result = list(items)
    random.Random(len(result)).shuffle(result)
    return result


def mixed(n: int, low: int = -100, high: int = 100) -> list[int]:
    """Values from low to high, in no order."""
    return random.Random(n).choices(range(low, high + 1), k=n)


def apart(n: int) -> list[list[int]]:
    """Sorted intervals with a gap after each, all below 3n."""
    return [[3 * i, 3 * i + 1] for i in range(n)]


def chained(n: int, start: int = 0, length: int = 3) -> list[list[int]]:
    """Sorted intervals, two apart, so that each overlaps the next."""
    return [[start + 2 * i, start + 2 * i + length] for i in range(n)]


def overlapping(n: int) -> list[list[int]]:
    """Sorted intervals that share a point, with their ends in no order."""
    return [[start, end] for start, end in enumerate(shuffled(range(n, 2 * n)))]


def scattered(n: int) -> list[list[int]]:
    """Short intervals in no order, so far apart that a set of their ends is in no order either."""
    return shuffled([37 * i, 37 * i + 1] for i in range(n))
