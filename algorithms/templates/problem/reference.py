def my_function(nums: list[int]) -> int:
    """Return the largest difference between two items."""
    return max(nums) - min(nums) if nums else 0
