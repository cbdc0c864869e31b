def pivot_index(nums: list[int]) -> int:
    """Return the first index with equal sums on its two sides, or -1."""
    raise NotImplementedError
