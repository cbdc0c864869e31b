from random import Random

from algorithms.author import INT_MAX, INT_MIN, Cases, Matrix

Rows = list[list[int]]


def brute_force(matrix: Rows) -> Rows:
    columns = list(zip(*matrix, strict=True))
    return [
        [value if all(row) and all(columns[c]) else 0 for c, value in enumerate(row)]
        for row in matrix
    ]


def with_few_zeros(rng: Random, matrix: Rows) -> tuple[Rows]:
    """Many zeros would clear everything, and hide most slips."""
    matrix = [[value or 1 for value in row] for row in matrix]
    for _ in range(rng.choice((0, 1, 1, 2, 2, 3))):
        rng.choice(matrix)[rng.randrange(len(matrix[0]))] = 0
    return (matrix,)


CASES = Cases(
    {"matrix": Matrix(low=INT_MIN, high=INT_MAX, longest=200)},
    brute_force,
    changes="matrix",
    redraw=with_few_zeros,
    usual_size=7,
    named={"the example": ([[1, 2, 3, 4], [5, 0, 7, 8], [9, 1, 2, 3]],)},
    limits=[
        ([[0, 1, 2], [3, INT_MIN, INT_MAX], [4, -1, -(10**6)], [5, 10**9, -(10**9)]],),
        ([[1] * 100, [*range(99, -1, -1)]],),
        ([[1, value] for value in range(99, -1, -1)],),
    ],
)
