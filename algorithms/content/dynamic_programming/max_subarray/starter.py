def max_subarray(nums: list[int]) -> int:
    """Return the largest sum of one or more neighbouring values."""
    raise NotImplementedError
