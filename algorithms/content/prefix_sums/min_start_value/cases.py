from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    """Each number of steps, none included, asks for a start of its own."""
    return max(1 - sum(nums[:steps]) for steps in range(len(nums) + 1))


CASES = Cases(
    {"nums": Numbers(low=-100, high=100, shortest=1)},
    brute_force,
    named={
        "the first example": ([2, -5, 4, -3],),
        "the second example": ([3, 1],),
        "a dip to exactly zero": ([2, -2, 5],),
        "the deepest dip at the end": ([-1, 3, -6],),
    },
    leetcode={"nums": Numbers(low=-100, high=100, shortest=1, longest=100)},
)
