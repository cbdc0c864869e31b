from algorithms.author import Cases, Numbers, Queries


def brute_force(nums: list[int], queries: list[list[int]]) -> list[int]:
    return [sum(nums[left : right + 1]) for left, right in queries]


CASES = Cases(
    {"nums": Numbers(), "queries": Queries()},
    brute_force,
    named={
        "the example": ([3, 1, 4, -2], [[0, 2], [1, 3], [2, 2]]),
        "the same query twice": ([5, 7, 2], [[0, 1], [0, 2], [0, 1]]),
    },
    leetcode={
        "nums": Numbers(low=-100_000, high=100_000, shortest=1),
        "queries": Queries(shortest=1),
    },
)
