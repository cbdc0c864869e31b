def best_trade(prices: list[int]) -> int:
    """Return the largest profit from buying once and selling later."""
    raise NotImplementedError
