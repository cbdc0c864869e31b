from algorithms.shapes import Size, grid_shapes

SIZES = {
    "m": Size("the number of rows", lambda m, n: m),
    "n": Size("the number of columns", lambda m, n: n),
}
SHAPES = grid_shapes(lambda rows, columns: (rows, columns))
