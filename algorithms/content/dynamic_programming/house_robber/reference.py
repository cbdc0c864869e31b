def house_robber(nums: list[int]) -> int:
    """Return the largest sum of values of which no two are neighbours."""
    before, best = 0, 0  # the best without the latest house, and with it allowed
    for money in nums:
        before, best = best, max(best, before + money)
    return best
