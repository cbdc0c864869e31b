from random import Random

from algorithms.author import INT_MAX, INT_MIN, Cases, Numbers


def brute_force(nums: list[int]) -> list[int]:
    return [value for value in nums if value] + [0] * nums.count(0)


def with_zeros(rng: Random, nums: list[int]) -> tuple[list[int]]:
    share = rng.choice((0, 0.2, 0.5))
    return ([0 if rng.random() < share else value for value in nums],)


CASES = Cases(
    {"nums": Numbers(INT_MIN, INT_MAX, shortest=1, longest=10_000)},
    brute_force,
    changes="nums",
    redraw=with_zeros,
    named={"the example": ([0, 0, 7, -2, 0, 4],)},
    limits=[([0, INT_MAX, 0, INT_MIN, 1],)],
)
