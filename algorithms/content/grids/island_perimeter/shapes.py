from algorithms.shapes import GRID_SIZES, grid_shapes

SIZES = GRID_SIZES
SHAPES = grid_shapes(lambda rows, columns: ([[1] * columns for _ in range(rows)],), "of land")
