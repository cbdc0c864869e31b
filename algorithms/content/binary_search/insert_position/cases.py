from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], target: int) -> int:
    return sum(value < target for value in nums)


CASES = Cases(
    {
        "nums": Numbers(-10_000, 10_000, shortest=1, ascending=True, unique=True, longest=10_000),
        "target": Number(-10_000, 10_000, among=lambda nums: nums),
    },
    brute_force,
    named={
        "the first example": ([2, 5, 9], 5),
        "the second example": ([2, 5, 9], 6),
        "the third example": ([2, 5, 9], 12),
    },
)
