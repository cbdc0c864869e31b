from collections import Counter
from random import Random

from algorithms.author import Cases, Number, Numbers

BOUND = 10**9


def brute_force(nums: list[int], target: int) -> list[int]:
    first = next(i for i, value in enumerate(nums) if target - value in nums[i + 1 :])
    return [first, nums.index(target - nums[first], first + 1)]


def has_one_pair(nums: list[int], target: int) -> bool:
    counts = Counter(nums)
    return sum(counts[target - value] - (2 * value == target) for value in nums) == 2


def with_one_pair(rng: Random, nums: list[int], _: int) -> tuple[list[int], int]:
    """Choose a pair, and drop each value that would complete another."""
    rng.shuffle(nums)
    kept, target = nums[:2], sum(nums[:2])
    for value in nums[2:]:
        if target - value not in kept:
            kept.append(value)
    return rng.sample(kept, len(kept)), target


CASES = Cases(
    {"nums": Numbers(-BOUND, BOUND, shortest=2, longest=10_000), "target": Number(-BOUND, BOUND)},
    brute_force,
    any_order=True,
    rules={"exactly one pair must add up to the target": has_one_pair},
    redraw=with_one_pair,
    named={
        "the first example": ([8, 3, 5, 1], 4),
        "the second example": ([5, 2, 5], 10),
        "half the target, once": ([3, 1, 5], 6),
    },
    limits=[([BOUND, 7, 0], BOUND), ([-BOUND, 7, 0], -BOUND), ([BOUND, 7, -BOUND], 0)],
)
