from algorithms.shapes import GRID_SIZES, grid_shapes, mixed

SIZES = GRID_SIZES
SHAPES = grid_shapes(lambda rows, columns: ([mixed(columns) for _ in range(rows)],))
