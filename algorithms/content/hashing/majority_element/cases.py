from random import Random

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    return max(set(nums), key=nums.count)


def has_majority(nums: list[int]) -> bool:
    return 2 * nums.count(sorted(nums)[len(nums) // 2]) > len(nums)


def with_narrow_majority(rng: Random, nums: list[int]) -> tuple[list[int]]:
    winner = rng.choice(nums)
    others = [value for value in nums if value != winner][: (len(nums) - 1) // 2]
    return (rng.sample(others + [winner] * (len(nums) - len(others)), len(nums)),)


CASES = Cases(
    {"nums": Numbers(-(10**9), 10**9, shortest=1, longest=50_000)},
    brute_force,
    rules={"one value must fill more than half of the list": has_majority},
    redraw=with_narrow_majority,
    named={"the example": ([4, 9, 9, 4, 9, 2, 9],)},
    limits=[([1] * 99 + [2] * 100,), ([2] * 100 + [1] * 99,)],
)
