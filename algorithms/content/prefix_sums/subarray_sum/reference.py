from collections import Counter


def subarray_sum(nums: list[int], k: int) -> int:
    """Count the runs of neighbouring items that sum to k."""
    earlier = Counter([0])  # the total before the first item
    total = runs = 0
    for value in nums:
        total += value
        runs += earlier[total - k]
        earlier[total] += 1
    return runs
