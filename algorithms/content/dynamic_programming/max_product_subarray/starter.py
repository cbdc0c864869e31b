def max_product(nums: list[int]) -> int:
    """Return the largest product of a run of neighbouring values."""
    raise NotImplementedError
