from random import Random

from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], k: int) -> bool:
    return any(value in nums[i + 1 : i + 1 + k] for i, value in enumerate(nums))


def near_the_reach(rng: Random, nums: list[int], k: int) -> tuple[list[int], int]:
    """Often leave only one repeat, just within reach or just beyond it."""
    if rng.random() < 0.5:
        return nums, k
    values = list(dict.fromkeys(nums))
    first, second = sorted(rng.sample(range(len(values) + 1), 2))
    values.insert(second, values[first])
    return values, second - first - rng.randrange(2)


CASES = Cases(
    {
        "nums": Numbers(-(10**9), 10**9, shortest=1, longest=100_000),
        "k": Number(0, 100_000, among=lambda nums: [0, 1, 2, 3, len(nums)]),
    },
    brute_force,
    redraw=near_the_reach,
    named={
        "the first example": ([5, 8, 2, 5], 3),
        "the second example": ([5, 8, 2, 5], 2),
        "a far pair, then a near one": ([1, 2, 1, 1], 1),
    },
    limits=[([*range(199), 0], 199), ([*range(199), 0], 198)],
)
