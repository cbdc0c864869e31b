def insert_position(nums: list[int], target: int) -> int:
    """Return the position that the target has, or would have, in the ascending list."""
    low, high = 0, len(nums)
    while low < high:
        middle = (low + high) // 2
        if nums[middle] < target:
            low = middle + 1
        else:
            high = middle
    return low
