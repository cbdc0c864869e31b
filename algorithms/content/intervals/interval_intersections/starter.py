def interval_intersections(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
    """Return the intervals that both lists cover, in ascending order."""
    raise NotImplementedError
