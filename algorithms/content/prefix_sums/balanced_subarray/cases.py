from itertools import accumulate

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    return max(
        (
            size
            for start in range(len(nums))
            for size, ones in enumerate(accumulate(nums[start:]), 1)
            if 2 * ones == size
        ),
        default=0,
    )


CASES = Cases(
    {"nums": Numbers(low=0, high=1)},
    brute_force,
    named={
        "the first example": ([1, 1, 0, 1, 0, 1, 1],),
        "the second example": ([0, 1, 1, 1, 0, 0],),
        "the third example": ([1, 1],),
        "zeros too far apart to share a run": ([0, 1, 1, 1, 1, 1, 0],),
        "a run that recovers late": ([1, 1, 1, 1, 1, 0, 0, 0, 0],),
    },
    leetcode={"nums": Numbers(low=0, high=1, shortest=1)},
)
