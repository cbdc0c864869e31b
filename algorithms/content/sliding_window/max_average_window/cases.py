from algorithms.author import Cases, Number, Numbers


def brute_force(nums: list[int], k: int) -> float:
    return max(sum(nums[i : i + k]) for i in range(len(nums) - k + 1)) / k


CASES = Cases(
    {"nums": Numbers(low=-10_000, high=10_000, shortest=1), "k": Number(low=1, high=len)},
    brute_force,
    named={
        "the first example": ([4, -1, 6, 3, -2], 2),
        "the second example": ([-5, -2, -8], 1),
        "a window as long as the list": ([1, 2, 7], 3),
    },
    tolerance=1e-5,
)
