from random import Random

from algorithms.author import Count, Design, Number, Numbers


class BruteForce:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = nums

    def add(self, val: int) -> int:
        self.values.append(val)
        self.values.sort()
        return self.values[-self.k]


def with_fitting_k(rng: Random, k: int, nums: list[int], calls: object) -> tuple[object, ...]:
    return rng.randint(1, len(nums) + 1), nums, calls


CASES = Design(
    {"k": Count(low=1, high=10_000), "nums": Numbers(low=-10_000, high=10_000, longest=10_000)},
    BruteForce,
    methods={"add": {"val": Number(low=-10_000, high=10_000)}},
    rules={"k must be at most len(nums) + 1": lambda k, nums, calls: k <= len(nums) + 1},
    redraw=with_fitting_k,
    named={
        "the example": (2, [4, 9, 1], [["add", 3], ["add", 7], ["add", 9]]),
        "no values at the start": (1, [], [["add", -3], ["add", -5], ["add", 2]]),
        "one value too few at the start": (3, [5, 8], [["add", 1], ["add", 6]]),
    },
)
