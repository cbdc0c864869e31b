def pascal_triangle(n: int) -> list[list[int]]:
    """Return the first n rows of Pascal's triangle."""
    rows: list[list[int]] = []
    for length in range(1, n + 1):
        row = [1] * length
        for i in range(1, length - 1):
            row[i] = rows[-1][i - 1] + rows[-1][i]
        rows.append(row)
    return rows
