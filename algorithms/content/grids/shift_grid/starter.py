def shift_grid(grid: list[list[int]], k: int) -> list[list[int]]:
    """Return the grid with every value moved k cells on in reading order."""
    raise NotImplementedError
