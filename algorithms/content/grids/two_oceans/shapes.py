from algorithms.shapes import GRID_SIZES, grid_shapes


def basin(rows: int, columns: int) -> tuple[list[list[int]]]:
    """A level floor that is open to the Pacific, and walled off from the Atlantic."""
    return (
        [[int(r == rows - 1 or c == columns - 1) for c in range(columns)] for r in range(rows)],
    )


SIZES = GRID_SIZES
SHAPES = grid_shapes(basin, "with a wall along one ocean")
