from math import comb
from random import Random

from algorithms.author import Cases, Count

MOST = 2_000_000_000


def brute_force(m: int, n: int) -> int:
    return comb(m + n - 2, m - 1)


def narrowed(rng: Random, m: int, n: int) -> tuple[int, int]:
    n = rng.randint(1, n)
    while brute_force(m, n) > MOST:
        n -= 1
    return (m, n) if rng.random() < 0.5 else (n, m)


CASES = Cases(
    {"m": Count(1, 100), "n": Count(1, 100)},
    brute_force,
    rules={"the answer must be at most 2,000,000,000": lambda m, n: brute_force(m, n) <= MOST},
    redraw=narrowed,
    named={"the first example": (2, 3), "the second example": (1, 1), "very many paths": (17, 18)},
    limits=[(100, 7), (7, 100)],
)
