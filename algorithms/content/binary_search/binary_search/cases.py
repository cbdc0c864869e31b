from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], target: int) -> int:
    return nums.index(target) if target in nums else -1


CASES = Cases(
    {
        "nums": Numbers(-9999, 9999, shortest=1, ascending=True, unique=True, longest=10_000),
        "target": Number(-9999, 9999, among=lambda nums: nums),
    },
    brute_force,
    named={
        "the first example": ([-4, 0, 3, 8, 15], 8),
        "the second example": ([-4, 0, 3, 8, 15], 5),
    },
)
