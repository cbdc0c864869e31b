def most_water(heights: list[int]) -> int:
    """Return the largest distance times shorter height of any two walls."""
    raise NotImplementedError
