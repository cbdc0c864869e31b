def max_subarray(nums: list[int]) -> int:
    """Return the largest sum of one or more neighbouring values."""
    best = nums[0]
    ending_here = 0
    for value in nums:
        ending_here = max(value, ending_here + value)
        best = max(best, ending_here)
    return best
