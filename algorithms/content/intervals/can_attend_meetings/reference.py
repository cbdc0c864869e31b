from itertools import pairwise


def can_attend_meetings(intervals: list[list[int]]) -> bool:
    """Tell whether no two meetings overlap."""
    in_order = sorted(intervals)
    return all(end <= next_start for (_, end), (next_start, _) in pairwise(in_order))
