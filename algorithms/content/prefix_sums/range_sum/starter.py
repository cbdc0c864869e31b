def range_sum(nums: list[int], queries: list[list[int]]) -> list[int]:
    """Return the sum of nums from left to right, both included, for each query."""
    raise NotImplementedError
