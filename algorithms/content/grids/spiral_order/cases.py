from algorithms.author import Cases, Matrix


def brute_force(matrix: list[list[int]]) -> list[int]:
    """Take off the top row, and turn the rest anticlockwise."""
    order = []
    while matrix:
        order += matrix[0]
        matrix = [list(column) for column in zip(*matrix[1:], strict=True)][::-1]
    return order


def numbered(rows: int, columns: int) -> tuple[list[list[int]]]:
    return ([[r * columns + c + 1 for c in range(columns)] for r in range(rows)],)


CASES = Cases(
    {"matrix": Matrix(low=-100, high=100, longest=10)},
    brute_force,
    named={"the example": numbered(4, 3), "a row left in the middle": numbered(3, 4)},
    limits=[numbered(10, 10), numbered(9, 10), numbered(10, 9)],
)
