def missing_number(nums: list[int]) -> int:
    """Return the number from 0 to len(nums) that is not in nums."""
    raise NotImplementedError
