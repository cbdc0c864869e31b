from itertools import accumulate

from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], k: int) -> int:
    sums = (total for start in range(len(nums)) for total in accumulate(nums[start:]))
    return sum(total % k == 0 for total in sums)


CASES = Cases(
    {"nums": Numbers(low=-10_000, high=10_000), "k": Number(low=2, high=10_000)},
    brute_force,
    named={
        "the first example": ([2, 4, 3, 1], 3),
        "the second example": ([-1, 1, -6], 5),
        "nothing but multiples": ([4, 0, -8, 4], 4),
        "the largest k": ([9999, 1, -10000], 10000),
    },
    leetcode={"nums": Numbers(low=-10_000, high=10_000, shortest=1)},
)
