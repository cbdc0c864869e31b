def running_sum(nums: list[int]) -> list[int]:
    """Return the total so far at every position."""
    totals = []
    total = 0
    for value in nums:
        total += value
        totals.append(total)
    return totals
