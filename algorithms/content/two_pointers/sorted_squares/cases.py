from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[int]:
    return sorted(value * value for value in nums)


CASES = Cases(
    {"nums": Numbers(low=-10_000, high=10_000, ascending=True)},
    brute_force,
    named={
        "the first example": ([-5, -2, 1, 3],),
        "the second example": ([-2, 0, 2],),
        "nothing but negatives": ([-7, -4, -1],),
        "a repeated value": ([-3, -3, 2, 2],),
    },
    leetcode={"nums": Numbers(low=-10_000, high=10_000, shortest=1, ascending=True)},
)
