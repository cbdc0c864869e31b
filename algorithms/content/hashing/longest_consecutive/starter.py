def longest_consecutive(nums: list[int]) -> int:
    """Return the length of the longest chain of consecutive integers among the values."""
    raise NotImplementedError
