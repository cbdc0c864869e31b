def count_islands(grid: list[list[str]]) -> int:
    """Return the number of groups of land cells that are joined by their sides."""
    raise NotImplementedError
