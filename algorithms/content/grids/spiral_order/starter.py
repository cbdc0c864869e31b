def spiral_order(matrix: list[list[int]]) -> list[int]:
    """Return the values in a clockwise spiral from the top left."""
    raise NotImplementedError
