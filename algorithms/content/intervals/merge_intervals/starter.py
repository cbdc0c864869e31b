def merge_intervals(intervals: list[list[int]]) -> list[list[int]]:
    """Join the intervals that share a point."""
    raise NotImplementedError
