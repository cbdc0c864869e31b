from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    ending: dict[int, int] = {}
    for value in nums:
        ending[value] = 1 + max([0, *(length for last, length in ending.items() if last < value)])
    return max(ending.values())


CASES = Cases(
    {"nums": Numbers(-10_000, 10_000, shortest=1, longest=2500)},
    brute_force,
    named={
        "the first example": ([5, 1, 8, 2, 2, 6, 3, 4],),
        "the second example": ([3, 3],),
        "a long rising list": (list(range(60)),),
    },
)
