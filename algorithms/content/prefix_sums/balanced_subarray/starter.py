def balanced_subarray(nums: list[int]) -> int:
    """Return the length of the longest run with as many zeros as ones."""
    raise NotImplementedError
