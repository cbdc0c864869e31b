def sorted_squares(nums: list[int]) -> list[int]:
    """Return the squares of an ascending list, in ascending order."""
    raise NotImplementedError
