def shift_grid(grid: list[list[int]], k: int) -> list[list[int]]:
    """Return the grid with every value moved k cells on in reading order."""
    rows, columns = len(grid), len(grid[0])
    shifted = [[0] * columns for _ in range(rows)]
    for r in range(rows):
        for c in range(columns):
            place = (r * columns + c + k) % (rows * columns)
            new_r, new_c = divmod(place, columns)
            shifted[new_r][new_c] = grid[r][c]
    return shifted
