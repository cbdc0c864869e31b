def meeting_rooms(intervals: list[list[int]]) -> int:
    """Return the fewest rooms that hold all the meetings."""
    raise NotImplementedError
