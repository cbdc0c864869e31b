def meeting_rooms(intervals: list[list[int]]) -> int:
    """Return the fewest rooms that hold all the meetings."""
    starts = [(start, +1) for start, _ in intervals]
    ends = [(end, -1) for _, end in intervals]
    in_use = most = 0
    for _, change in sorted(starts + ends):  # at a tie, -1 comes first and frees the room
        in_use += change
        most = max(most, in_use)
    return most
