def range_sum_2d(matrix: list[list[int]], queries: list[list[int]]) -> list[int]:
    """Return the sum of each rectangle [top, left, bottom, right], edges included."""
    raise NotImplementedError
