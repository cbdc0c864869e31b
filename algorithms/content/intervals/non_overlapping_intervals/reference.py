def non_overlapping_intervals(intervals: list[list[int]]) -> int:
    """Return the fewest intervals to remove so that none of the rest overlap."""
    free_from = float("-inf")  # the end of the last interval kept
    removed = 0
    for start, end in sorted(intervals, key=lambda interval: interval[1]):
        if start >= free_from:
            free_from = end
        else:
            removed += 1
    return removed
