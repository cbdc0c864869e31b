def rotate_matrix(matrix: list[list[int]]) -> None:
    """Turn the matrix a quarter turn clockwise, in place."""
    for r in range(len(matrix)):
        for c in range(r):
            matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
    for row in matrix:
        row.reverse()
