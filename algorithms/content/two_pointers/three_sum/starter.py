def three_sum(nums: list[int]) -> list[list[int]]:
    """Return every different triple of values that sums to 0."""
    raise NotImplementedError
