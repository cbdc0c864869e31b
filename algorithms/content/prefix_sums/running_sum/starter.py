def running_sum(nums: list[int]) -> list[int]:
    """Return the total so far at every position."""
    raise NotImplementedError
