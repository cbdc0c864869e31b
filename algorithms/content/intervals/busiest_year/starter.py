def busiest_year(lives: list[list[int]]) -> int:
    """Return the earliest year in which the most people are alive."""
    raise NotImplementedError
