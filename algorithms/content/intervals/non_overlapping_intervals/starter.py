def non_overlapping_intervals(intervals: list[list[int]]) -> int:
    """Return the fewest intervals to remove so that none of the rest overlap."""
    raise NotImplementedError
