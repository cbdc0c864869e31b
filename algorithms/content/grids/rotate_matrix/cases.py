from algorithms.author import Cases, Matrix


def brute_force(matrix: list[list[int]]) -> list[list[int]]:
    """Each column, read upwards, becomes a row."""
    return [[row[column] for row in reversed(matrix)] for column in range(len(matrix))]


CASES = Cases(
    {"matrix": Matrix(low=-1000, high=1000, square=True, longest=20)},
    brute_force,
    changes="matrix",
    named={"the example": ([[1, 2, 3], [4, 5, 6], [7, 8, 9]],)},
)
