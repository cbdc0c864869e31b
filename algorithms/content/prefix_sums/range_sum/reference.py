def range_sum(nums: list[int], queries: list[list[int]]) -> list[int]:
    """Return the sum of nums from left to right, both included, for each query."""
    before = [0]  # before[i] is the sum of the first i items
    for value in nums:
        before.append(before[-1] + value)
    return [before[right + 1] - before[left] for left, right in queries]
