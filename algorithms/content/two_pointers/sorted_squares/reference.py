def sorted_squares(nums: list[int]) -> list[int]:
    """Return the squares of an ascending list, in ascending order."""
    squares = []
    left, right = 0, len(nums) - 1
    while left <= right:
        if abs(nums[left]) > abs(nums[right]):
            squares.append(nums[left] ** 2)
            left += 1
        else:
            squares.append(nums[right] ** 2)
            right -= 1
    return squares[::-1]  # they were found largest first
