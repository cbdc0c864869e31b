from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    """The judge's answer. Write it to be plainly right, however slow."""
    return max((first - second for first in nums for second in nums), default=0)


CASES = Cases(
    {"nums": Numbers()},
    brute_force,
    named={"the example": ([4, 1, 7],)},
)
