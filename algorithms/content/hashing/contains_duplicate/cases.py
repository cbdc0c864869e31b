from random import Random

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> bool:
    return any(value in nums[:i] for i, value in enumerate(nums))


def with_few_repeats(rng: Random, nums: list[int]) -> tuple[list[int]]:
    """In a long random list, some repeat would always be easy to find."""
    if rng.random() < 0.3:
        return (nums,)
    values = list(dict.fromkeys(nums))
    if rng.random() < 0.5:
        values.insert(rng.randint(0, len(values)), rng.choice(values))
    return (values,)


CASES = Cases(
    {"nums": Numbers(-(10**9), 10**9, shortest=1, longest=100_000)},
    brute_force,
    redraw=with_few_repeats,
    named={"the first example": ([4, 9, 2, 9, 7],), "the second example": ([3, -3, 0],)},
    limits=[([*range(199), 0],), ([*range(199), 198],)],
)
