def island_perimeter(grid: list[list[int]]) -> int:
    """Return the number of sides where land meets water or the edge."""
    raise NotImplementedError
