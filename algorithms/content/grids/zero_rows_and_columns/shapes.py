from algorithms.shapes import GRID_SIZES, grid_shapes


def half_zeros(rows: int, columns: int) -> tuple[list[list[int]]]:
    return ([[(r + c) % 2 for c in range(columns)] for r in range(rows)],)


SIZES = GRID_SIZES
SHAPES = grid_shapes(half_zeros, "with many zeros")
