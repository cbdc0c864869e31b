def single_number(nums: list[int]) -> int:
    """Return the one value that does not occur twice."""
    raise NotImplementedError
