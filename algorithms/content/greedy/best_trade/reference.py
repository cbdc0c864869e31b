def best_trade(prices: list[int]) -> int:
    """Return the largest profit from buying once and selling later."""
    cheapest = prices[0]
    best = 0
    for price in prices:
        cheapest = min(cheapest, price)
        best = max(best, price - cheapest)
    return best
