def majority_element(nums: list[int]) -> int:
    """Return the value that fills more than half of the list."""
    raise NotImplementedError
