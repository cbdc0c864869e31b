from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    pivots = (i for i in range(len(nums)) if sum(nums[:i]) == sum(nums[i + 1 :]))
    return next(pivots, -1)


CASES = Cases(
    {"nums": Numbers(low=-1000, high=1000)},
    brute_force,
    named={
        "the first example": ([2, 5, 9, 3, 4],),
        "the second example": ([6, 3, -3],),
        "the third example": ([1, 2, 4],),
        "a pivot at the last index": ([4, -4, 7],),
        "several pivots": ([3, 0, 0, 0, 3],),
        "a pivot whose value came earlier": ([2, 1, 2, 3],),
        "large sums that balance": ([900, 800, 5, 700, 1000],),
        "a pivot far from the middle": ([1, 2, 3, 4, 5, 6, 9, 21],),
    },
    limits=[([1000] * 199,), ([-1000] * 199,), ([1000] * 99 + [-1000] * 99 + [0, 7],)],
    leetcode={"nums": Numbers(low=-1000, high=1000, shortest=1)},
)
