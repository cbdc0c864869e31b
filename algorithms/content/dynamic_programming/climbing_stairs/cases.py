from math import comb

from algorithms.author import Cases, Count


def brute_force(n: int) -> int:
    """Choose which of the moves are the double ones."""
    return sum(comb(n - doubles, doubles) for doubles in range(n // 2 + 1))


CASES = Cases(
    {"n": Count(1, 45)}, brute_force, named={"the example": (4,), "the longest staircase": (45,)}
)
