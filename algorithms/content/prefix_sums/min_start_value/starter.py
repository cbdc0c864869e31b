def min_start_value(nums: list[int]) -> int:
    """Return the lowest positive start that keeps the running total at 1 or more."""
    raise NotImplementedError
