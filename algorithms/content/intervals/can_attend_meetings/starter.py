def can_attend_meetings(intervals: list[list[int]]) -> bool:
    """Tell whether no two meetings overlap."""
    raise NotImplementedError
