from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[int]:
    return [sum(nums[: i + 1]) for i in range(len(nums))]


CASES = Cases(
    {"nums": Numbers()},
    brute_force,
    named={
        "the first example": ([3, 1, 4],),
        "a zero, a negative and a repeat": ([2, 0, -5, 2],),
    },
    leetcode={"nums": Numbers(shortest=1)},
)
