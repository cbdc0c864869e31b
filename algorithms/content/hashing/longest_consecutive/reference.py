def longest_consecutive(nums: list[int]) -> int:
    """Return the length of the longest chain of consecutive integers among the values."""
    present = set(nums)
    best = 0
    for start in present:
        if start - 1 not in present:
            end = start + 1
            while end in present:
                end += 1
            best = max(best, end - start)
    return best
