from itertools import accumulate

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    return max(max(accumulate(nums[start:])) for start in range(len(nums)))


CASES = Cases(
    {"nums": Numbers(-10_000, 10_000, shortest=1, longest=100_000)},
    brute_force,
    named={"the first example": ([2, -5, 4, -1, 3, -2],), "the second example": ([-4, -2, -7],)},
)
