from algorithms.shapes import FEW, GRID_SIZES, Size


def near_miss(rows: int, columns: int, length: int) -> tuple[list[list[str]], str]:
    """Every path spells the word up to its last letter."""
    return [["a"] * columns for _ in range(rows)], "a" * (length - 1) + "b"


SIZES = GRID_SIZES | {"k": Size("the length of the word", lambda board, word: len(word))}
SHAPES = {
    "a long word that fails at its last letter": lambda n: near_miss(6, 6, n),
    "a large board": lambda n: near_miss(n, n, 3),
    "a tall board": lambda n: near_miss(n, FEW, 3),
    "a wide board": lambda n: near_miss(FEW, n, 3),
}
