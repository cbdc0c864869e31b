from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], target: int) -> int:
    return nums.index(target) if target in nums else -1


CASES = Cases(
    {
        "nums": Numbers(-10_000, 10_000, shortest=1, unique=True, rotated=True, longest=5000),
        "target": Number(-10_000, 10_000, among=lambda nums: nums),
    },
    brute_force,
    named={
        "the first example": ([8, 11, 15, 2, 5], 2),
        "the second example": ([8, 11, 15, 2, 5], 9),
    },
)
