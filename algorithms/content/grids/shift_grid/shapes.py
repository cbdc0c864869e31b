from algorithms.shapes import GRID_SIZES, grid_shapes


def numbered(rows: int, columns: int) -> tuple[list[list[int]], int]:
    """k grows with the grid, so that shifting one step at a time shows its cost."""
    grid = [list(range(r * columns, (r + 1) * columns)) for r in range(rows)]
    return grid, rows * columns // 2 + 1


SIZES = GRID_SIZES
SHAPES = grid_shapes(numbered)
