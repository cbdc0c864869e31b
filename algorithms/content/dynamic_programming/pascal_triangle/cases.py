from math import comb

from algorithms.author import Cases, Count

CASES = Cases(
    {"n": Count(1, 30)},
    lambda n: [[comb(row, k) for k in range(row + 1)] for row in range(n)],
    named={"the example": (5,)},
)
