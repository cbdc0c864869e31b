def insert_interval(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    """Add an interval to a sorted list, joining it with those that it meets."""
    raise NotImplementedError
