def longest_increasing(nums: list[int]) -> int:
    """Return the length of the longest strictly rising subsequence."""
    raise NotImplementedError
