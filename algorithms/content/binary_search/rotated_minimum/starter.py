def rotated_minimum(nums: list[int]) -> int:
    """Return the smallest value of a rotated ascending list."""
    raise NotImplementedError
