from itertools import accumulate
from random import Random

from algorithms.author import INT_MAX, Cases, Numbers


def brute_force(nums: list[int]) -> int:
    return max(max(accumulate(nums[start:], int.__mul__)) for start in range(len(nums)))


def kept_small(nums: list[int]) -> list[int]:
    """Put a zero wherever the product since the last zero would grow too large."""
    kept, product = [], 1
    for value in nums:
        kept.append(value if abs(product * value) <= INT_MAX else 0)
        product = product * kept[-1] or 1
    return kept


def redrawn(_: Random, nums: list[int]) -> tuple[list[int]]:
    return (kept_small(nums),)


CASES = Cases(
    {"nums": Numbers(-10, 10, shortest=1, longest=20_000)},
    brute_force,
    rules={"every run's product must fit in 32 bits": lambda nums: kept_small(nums) == nums},
    redraw=redrawn,
    named={"the first example": ([-2, 3, -4, 0, 5],), "the second example": ([-3],)},
    limits=[([10] * 9 + [2],), ([-10] * 9,), ([-2, *[1] * 198, -3],)],
)
