from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[str]:
    firsts = [value for value in nums if value - 1 not in nums]
    lasts = [value for value in nums if value + 1 not in nums]
    return [f"{a}->{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True)]


CASES = Cases(
    {"nums": Numbers(ascending=True, unique=True)},
    brute_force,
    named={
        "the first example": ([1, 2, 3, 6, 8, 9],),
        "the second example": ([-3, -2, 0],),
        "a run that starts at zero": ([0, 1, 2, 5],),
        "a run through zero": ([-2, -1, 0, 1],),
        "numbers of different lengths": ([2, 9, 10, 11, 100],),
    },
    leetcode={"nums": Numbers(ascending=True, unique=True, longest=20)},
)
