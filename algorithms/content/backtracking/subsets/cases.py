from itertools import combinations

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[tuple[int, ...]]:
    return [kept for size in range(len(nums) + 1) for kept in combinations(nums, size)]


CASES = Cases(
    {"nums": Numbers(low=-10, high=10, shortest=1, longest=10, unique=True)},
    brute_force,
    named={"the example": ([4, 7],)},
    any_order=True,
    any_inner_order=True,
    usual_size=5,
)
