def single_number(nums: list[int]) -> int:
    """Return the one value that does not occur twice."""
    unpaired = 0
    for value in nums:
        unpaired ^= value
    return unpaired
