def contains_duplicate(nums: list[int]) -> bool:
    """Tell whether any value occurs more than once."""
    raise NotImplementedError
