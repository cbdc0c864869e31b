def my_function(nums: list[int]) -> int:
    """Return the largest difference between two items."""
    raise NotImplementedError
