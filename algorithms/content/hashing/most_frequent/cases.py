from collections import Counter
from random import Random

from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], k: int) -> list[int]:
    return sorted(set(nums), key=nums.count)[-k:]


def clear_cuts(nums: list[int]) -> list[int]:
    """Every k that does not fall inside a tie."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def with_clear_cut(rng: Random, nums: list[int], _: int) -> tuple[list[int], int]:
    return nums, rng.choice(clear_cuts(nums))


CASES = Cases(
    {
        "nums": Numbers(-10_000, 10_000, shortest=1, longest=100_000),
        "k": Number(1, lambda nums: len(set(nums))),
    },
    brute_force,
    any_order=True,
    rules={
        "no value that is left out may tie with one in the answer": lambda nums, k: (
            k in clear_cuts(nums)
        )
    },
    redraw=with_clear_cut,
    named={"the first example": ([7, 3, 7, 5, 3, 7, 9], 2), "the second example": ([4, -1], 2)},
)
