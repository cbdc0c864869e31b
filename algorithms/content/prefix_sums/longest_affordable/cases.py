from itertools import accumulate

from algorithms.author import Cases, Numbers


def brute_force(prices: list[int], budgets: list[int]) -> list[int]:
    costs = list(accumulate(sorted(prices)))
    return [len([cost for cost in costs if cost <= budget]) for budget in budgets]


CASES = Cases(
    {"prices": Numbers(low=1, shortest=1), "budgets": Numbers(low=1, shortest=1)},
    brute_force,
    named={
        "the first example": ([5, 2, 8, 3], [10, 1, 6]),
        "the second example": ([4, 4], [99]),
        "the same budget twice": ([3, 1, 2], [3, 6, 3]),
        "the highest price and budget": ([1000000, 1000000], [1000000, 999999]),
    },
)
