from math import isqrt

from algorithms.shapes import FEW, GRID_SIZES, Size, words


def near_misses(rows: int, columns: int, count: int) -> tuple[list[list[str]], list[str]]:
    """A chequered board of a and b. Every word starts on it, and none is there."""
    board = [["ab"[(r + c) % 2] for c in range(columns)] for r in range(rows)]
    return board, ["ab" + rest for rest in words(count, 6, "cdefghijklmnop")]


SIZES = GRID_SIZES | {"w": Size("the number of words", lambda board, words: len(words))}
SHAPES = {
    "a square board and many words": lambda n: near_misses(isqrt(n), isqrt(n), n),
    "a tall board": lambda n: near_misses(n, FEW, FEW),
    "a wide board": lambda n: near_misses(FEW, n, FEW),
    "a large board and few words": lambda n: near_misses(n, n, FEW),
    "a small board and many words": lambda n: near_misses(FEW, FEW, n),
}
