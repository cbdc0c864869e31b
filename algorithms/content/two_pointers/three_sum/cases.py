from collections import Counter
from itertools import combinations_with_replacement

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[list[int]]:
    """Try every pair of values as the lower two, and see whether the list can supply all three."""
    stock = Counter(nums)
    pairs = combinations_with_replacement(sorted(stock), 2)
    triples = ([a, b, -a - b] for a, b in pairs if b <= -a - b and -a - b in stock)
    return [t for t in triples if all(t.count(value) <= stock[value] for value in t)]


CASES = Cases(
    {"nums": Numbers(low=-100_000, high=100_000, shortest=3)},
    brute_force,
    named={
        "the first example": ([3, -2, 1, -1, 1, -2],),
        "the second example": ([0, 0, 0, 0],),
        "the third example": ([-4, 2, 5],),
        "only two zeros": ([0, 0, 1],),
        "a repeated lowest value": ([-1, 2, -1],),
        "two triples with one lowest value": ([-5, 1, 2, 3, 4],),
        "every value twice": ([-3, 1, 2, -3, 1, 2],),
        "large values": ([-100000, 40000, 60000, 50000, 7],),
    },
    any_order=True,
    any_inner_order=True,
)
