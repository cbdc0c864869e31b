def balanced_subarray(nums: list[int]) -> int:
    """Return the length of the longest run with as many zeros as ones."""
    first_at = {0: 0}  # the steps taken when each height was first reached
    height = longest = 0
    for steps, bit in enumerate(nums, 1):
        height += 1 if bit else -1
        if height not in first_at:
            first_at[height] = steps
        longest = max(longest, steps - first_at[height])
    return longest
