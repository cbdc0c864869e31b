def binary_search(nums: list[int], target: int) -> int:
    """Return the target's position in the ascending list, or -1."""
    raise NotImplementedError
