def max_average_window(nums: list[int], k: int) -> float:
    """Return the highest average of k neighbouring items."""
    window = best = sum(nums[:k])
    for i in range(k, len(nums)):
        window += nums[i] - nums[i - k]  # one item enters, one leaves
        best = max(best, window)
    return best / k
