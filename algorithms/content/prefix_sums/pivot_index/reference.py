def pivot_index(nums: list[int]) -> int:
    """Return the first index with equal sums on its two sides, or -1."""
    total = sum(nums)
    left = 0
    for index, value in enumerate(nums):
        right = total - left - value
        if left == right:
            return index
        left += value
    return -1
