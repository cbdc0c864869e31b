def two_oceans(heights: list[list[int]]) -> list[list[int]]:
    """Return the cells from which water can flow to both oceans."""
    raise NotImplementedError
