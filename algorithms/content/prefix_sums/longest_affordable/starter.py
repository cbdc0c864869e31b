def longest_affordable(prices: list[int], budgets: list[int]) -> list[int]:
    """Return, for each budget, the most items that it can pay for."""
    raise NotImplementedError
