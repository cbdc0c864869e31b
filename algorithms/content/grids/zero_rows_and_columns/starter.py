def zero_rows_and_columns(matrix: list[list[int]]) -> None:
    """Clear the row and the column of every original 0, in place."""
    raise NotImplementedError
