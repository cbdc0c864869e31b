def merge_intervals(intervals: list[list[int]]) -> list[list[int]]:
    """Join the intervals that share a point."""
    blocks: list[list[int]] = []
    for start, end in sorted(intervals):
        if blocks and start <= blocks[-1][1]:
            blocks[-1][1] = max(blocks[-1][1], end)
        else:
            blocks.append([start, end])
    return blocks
