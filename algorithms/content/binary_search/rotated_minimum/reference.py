def rotated_minimum(nums: list[int]) -> int:
    """Return the smallest value of a rotated ascending list."""
    low, high = 0, len(nums) - 1
    while low < high:
        middle = (low + high) // 2
        if nums[middle] > nums[high]:
            low = middle + 1
        else:
            high = middle
    return nums[low]
