def rotated_search(nums: list[int], target: int) -> int:
    """Return the target's position in a rotated ascending list, or -1."""
    low, high = 0, len(nums) - 1
    while low <= high:
        middle = (low + high) // 2
        if nums[middle] == target:
            return middle
        if nums[low] <= nums[middle]:  # the left half ascends
            go_left = nums[low] <= target < nums[middle]
        else:
            go_left = not nums[middle] < target <= nums[high]
        if go_left:
            high = middle - 1
        else:
            low = middle + 1
    return -1
