from algorithms.shapes import GRID_SIZES, Size, mixed, shuffled


def large_rectangles(n: int, height: int) -> tuple[list[list[int]], list[list[int]]]:
    """About n cells, and n queries that each cover more than half of them."""
    width, cells = n // height, mixed(n)
    matrix = [cells[row * width : (row + 1) * width] for row in range(height)]
    margins = [(row * height // (8 * n), row % 4 * width // 32) for row in range(n)]
    return matrix, shuffled([top, left, height - 1 - top, width - 1] for top, left in margins)


SIZES = {
    **GRID_SIZES,
    "q": Size("the number of queries", lambda _, queries: len(queries)),
}
SHAPES = {
    "a tall matrix": lambda n: large_rectangles(n, n // 2),
    "a wide matrix": lambda n: large_rectangles(n, 2),
    "a nearly square matrix": lambda n: large_rectangles(n, 2 ** (n.bit_length() // 2)),
    "a single query": lambda n: (large_rectangles(n, 2)[0], [[0, 0, 1, n // 2 - 1]]),
    "many queries of a small matrix": lambda n: (
        [[1, 2], [3, 4]],
        [[0, 0, 1, 1] for _ in range(n)],
    ),
}
