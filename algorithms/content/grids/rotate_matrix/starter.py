def rotate_matrix(matrix: list[list[int]]) -> None:
    """Turn the matrix a quarter turn clockwise, in place."""
    raise NotImplementedError
