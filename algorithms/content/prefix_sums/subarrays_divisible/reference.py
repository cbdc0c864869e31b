from collections import Counter


def subarrays_divisible(nums: list[int], k: int) -> int:
    """Count the runs of neighbouring items whose sum is a multiple of k."""
    earlier = Counter([0])  # the total before the first item
    remainder = runs = 0
    for value in nums:
        remainder = (remainder + value) % k
        runs += earlier[remainder]
        earlier[remainder] += 1
    return runs
