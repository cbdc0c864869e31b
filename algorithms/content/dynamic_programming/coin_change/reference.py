def coin_change(coins: list[int], amount: int) -> int:
    """Return the fewest coins that make the amount, or -1."""
    impossible = amount + 1  # more coins than any real answer has
    fewest = [0] + [impossible] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    return -1 if fewest[amount] == impossible else fewest[amount]
