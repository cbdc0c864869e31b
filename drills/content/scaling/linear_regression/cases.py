import numpy as np

from drills.author import Array, Drill


def draw(rng: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
    columns = rng.integers(1, 4)
    rows = columns + 2 + size
    return rng.integers(-9, 10, (rows, columns)) / 2, rng.integers(-9, 10, rows) / 2


def has_one_answer(X: np.ndarray, y: np.ndarray) -> str | None:
    if len(X) <= X.shape[1] or np.linalg.cond(np.column_stack([X, np.ones(len(X))])) > 1000:
        return "X needs more rows than columns, and columns that vary, each in its own way"
    return None


MANY = np.random.default_rng(0).normal(size=(120, 41)).round(2)

DRILL = Drill(
    parameters={"X": Array("N D", "values"), "y": Array("N", "values")},
    returns=("w", "b"),
    generate=draw,
    rule=has_one_answer,
    long=0,
    cases={
        "points on a line": [([[1], [2], [4]], [5, 7, 11])],
        "scattered points": [([[0], [1], [2], [5]], [1, 2, 6, 4])],
        "columns that rise together": [([[1, 2], [2, 3], [3, 7], [5, 8]], [1, -2, 4, 3])],
        "logs of large numbers": [([[14], [16], [18.5], [21]], [1.4, 1.1, 0.9, 0.55])],
        "a flat line": [([[1], [3]], [2, 2])],
        "many points": [(MANY[:, :-1], MANY[:, -1])],
    },
)
