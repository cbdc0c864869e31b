def rotated_search(nums: list[int], target: int) -> int:
    """Return the target's position in a rotated ascending list, or -1."""
    raise NotImplementedError
