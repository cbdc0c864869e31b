def insert_interval(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    """Add an interval to a sorted list, joining it with those that it meets."""
    low, high = new_interval
    before, after = [], []
    for start, end in intervals:
        if end < low:
            before.append([start, end])
        elif start > high:
            after.append([start, end])
        else:
            low, high = min(low, start), max(high, end)
    return [*before, [low, high], *after]
