def insert_position(nums: list[int], target: int) -> int:
    """Return the position that the target has, or would have, in the ascending list."""
    raise NotImplementedError
