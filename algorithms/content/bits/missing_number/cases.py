from random import Random

from algorithms.author import Cases, Numbers


def all_but_one(rng: Random, nums: list[int]) -> tuple[list[int]]:
    return (rng.sample(range(len(nums) + 1), len(nums)),)


CASES = Cases(
    {"nums": Numbers(0, 10_000, shortest=1, longest=10_000, unique=True)},
    lambda nums: min(set(range(len(nums) + 1)) - set(nums)),
    rules={"no value may exceed the length": lambda nums: max(nums) <= len(nums)},
    redraw=all_but_one,
    named={
        "the first example": ([4, 0, 1, 3],),
        "the second example": ([1, 0],),
        "no zero": ([2, 1],),
    },
)
