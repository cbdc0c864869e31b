from algorithms.shapes import GRID_SIZES, grid_shapes


def land(rows: int, columns: int) -> tuple[list[list[str]]]:
    return ([["1"] * columns for _ in range(rows)],)


SIZES = GRID_SIZES
SHAPES = grid_shapes(land, "of land") | {
    "a chequered grid": lambda n: ([["10"[(r + c) % 2] for c in range(n)] for r in range(n)],)
}
