from functools import cache

from algorithms.author import Cases, Count


@cache
def brute_force(n: int) -> int:
    return min(n, 1) if n < 3 else sum(brute_force(n - back) for back in (1, 2, 3))


CASES = Cases(
    {"n": Count(0, 37)},
    brute_force,
    named={"the first example": (6,), "the second example": (0,), "the last term": (37,)},
)
