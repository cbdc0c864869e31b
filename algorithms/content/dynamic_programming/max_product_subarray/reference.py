def max_product(nums: list[int]) -> int:
    """Return the largest product of a run of neighbouring values."""
    best = nums[0]
    largest = smallest = 1
    for value in nums:
        products = value, value * largest, value * smallest
        largest, smallest = max(products), min(products)
        best = max(best, largest)
    return best
