from functools import cache

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    @cache
    def best(i: int, took_first: bool) -> int:
        if i >= len(nums) - took_first:
            return 0
        return max(best(i + 1, took_first), nums[i] + best(i + 2, took_first or i == 0))

    return best(0, False)


CASES = Cases(
    {"nums": Numbers(0, 1000, shortest=1, longest=100)},
    brute_force,
    named={
        "the first example": ([6, 1, 2, 7],),
        "the second example": ([5],),
        "a large circle of empty houses": ([0] * 100,),
    },
)
