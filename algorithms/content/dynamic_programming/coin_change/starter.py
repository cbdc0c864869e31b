def coin_change(coins: list[int], amount: int) -> int:
    """Return the fewest coins that make the amount, or -1."""
    raise NotImplementedError
