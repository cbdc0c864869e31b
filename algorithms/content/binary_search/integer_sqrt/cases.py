from math import isqrt

from algorithms.author import INT_MAX, Cases, Number

ROOTS = (10, 31, 100, 256, 1000, 4097, 46_340)

CASES = Cases(
    {"x": Number(0, INT_MAX, among=lambda: [root * root for root in range(40)])},
    isqrt,
    named={"the first example": (49,), "the second example": (24,)},
    limits=[(root * root + step,) for root in ROOTS for step in (-1, 0, 1)],
)
