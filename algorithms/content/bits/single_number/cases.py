from collections import Counter
from random import Random

from algorithms.author import Cases, Numbers


def paired(rng: Random, nums: list[int]) -> tuple[list[int]]:
    lone, *others = dict.fromkeys(nums)
    values = [lone, *others[:99] * 2]
    return (rng.sample(values, len(values)),)


def has_one_single(nums: list[int]) -> bool:
    return [count for count in Counter(nums).values() if count != 2] == [1]


CASES = Cases(
    {"nums": Numbers(-30_000, 30_000, shortest=1, longest=30_000)},
    lambda nums: min(nums, key=nums.count),
    rules={"every value but one must occur twice": has_one_single},
    redraw=paired,
    named={"the example": ([7, -3, 5, 7, 5],)},
    limits=[([30_000, -30_000, 30_000],), ([-30_000, 30_000, -30_000],)],
)
