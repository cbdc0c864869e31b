from itertools import accumulate

from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], k: int) -> int:
    return sum(list(accumulate(nums[start:])).count(k) for start in range(len(nums)))


CASES = Cases(
    {"nums": Numbers(low=-10_000, high=10_000), "k": Number()},
    brute_force,
    named={
        "the first example": ([1, 2, 3], 3),
        "a total that comes back": ([2, -2, 2], 2),
        "nothing but zeros": ([0, 0, 0, 0], 0),
    },
    leetcode={"nums": Numbers(low=-1000, high=1000, shortest=1)},
)
