def majority_element(nums: list[int]) -> int:
    """Return the value that fills more than half of the list."""
    candidate, lead = nums[0], 0
    for value in nums:
        if lead == 0:
            candidate = value
        lead += 1 if value == candidate else -1
    return candidate
