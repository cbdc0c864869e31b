def zero_rows_and_columns(matrix: list[list[int]]) -> None:
    """Clear the row and the column of every original 0, in place."""
    rows, columns = len(matrix), len(matrix[0])
    clear_top = 0 in matrix[0]
    # A 0 at the start of a row, or at the top of a column, marks it for clearing.
    for r in range(1, rows):
        for c in range(columns):
            if matrix[r][c] == 0:
                matrix[r][0] = matrix[0][c] = 0
    for r in range(1, rows):
        for c in reversed(range(columns)):  # the row's mark is overwritten last
            if matrix[r][0] == 0 or matrix[0][c] == 0:
                matrix[r][c] = 0
    if clear_top:
        for c in range(columns):
            matrix[0][c] = 0
