from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    """For each house as the last one taken, try every house that could come before it."""
    ending: list[int] = []
    for money in nums:
        ending.append(money + max(ending[:-1], default=0))
    return max(ending)


CASES = Cases(
    {"nums": Numbers(0, 400, shortest=1, longest=100)},
    brute_force,
    named={
        "the first example": ([6, 1, 2, 7],),
        "the second example": ([4, 5, 4],),
        "a long row of empty houses": ([0] * 100,),
    },
)
