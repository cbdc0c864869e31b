def subsets(nums: list[int]) -> list[list[int]]:
    """Return every subset of nums, once each."""
    raise NotImplementedError
