from random import Random

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> bool:
    wins = [False] * (len(nums) - 1) + [True]
    for i in reversed(range(len(nums) - 1)):
        wins[i] = any(wins[i + 1 : i + nums[i] + 1])
    return wins[0]


def often_short(rng: Random, nums: list[int]) -> tuple[list[int]]:
    """With long jumps the answer is nearly always yes."""
    return (nums if rng.random() < 0.3 else [jump % 4 for jump in nums],)


CASES = Cases(
    {"nums": Numbers(0, 100_000, shortest=1, longest=10_000)},
    brute_force,
    redraw=often_short,
    named={
        "the first example": ([2, 3, 0, 0, 0],),
        "the second example": ([2, 1, 0, 5],),
        "many ways that all stop short": ([*range(50, -1, -1), 1],),
    },
    limits=[([199] + [0] * 199,), ([198] + [0] * 199,)],
)
