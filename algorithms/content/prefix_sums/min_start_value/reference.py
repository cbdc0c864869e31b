def min_start_value(nums: list[int]) -> int:
    """Return the lowest positive start that keeps the running total at 1 or more."""
    total = lowest = 0  # the total before the first item counts too
    for value in nums:
        total += value
        lowest = min(lowest, total)
    return 1 - lowest
