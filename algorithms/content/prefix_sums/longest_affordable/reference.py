from bisect import bisect_right
from itertools import accumulate


def longest_affordable(prices: list[int], budgets: list[int]) -> list[int]:
    """Return, for each budget, the most items that it can pay for."""
    costs = list(accumulate(sorted(prices)))  # the lowest cost of 1, 2, 3... items
    return [bisect_right(costs, budget) for budget in budgets]
