from typing import Any

import numpy as np

from drills.author import Array, Drawn, Drill, Number
from drills.grading.score_rows import PAST_128, PAST_1024

ZEROS, EYE = np.zeros((2, 2)), np.eye(2)


def modest(*arguments: Any) -> str | None:
    X, _, W, b, _ = arguments
    largest = max(np.abs(array).max() for array in (X, W, b))
    return "X, W and b must stay within ±100" if largest > 100 else None


DRILL = Drill(
    parameters={
        "X": Array("N D", "values"),
        "targets": Array("N", "indices"),
        "W": Array("D C", "values"),
        "b": Array("C", "values"),
        "learning_rate": Number(0, 10),
    },
    rule=modest,
    cases={
        "one example": [([[1, 2]], [0], ZEROS, [0, 0], 0.1), ([[2]], [1], [[1, 0]], [0, 1], 0.5)],
        "a batch": [
            ([[1, 2], [3, -1]], [0, 1], ZEROS, [1, 0], 1),
            (
                [[1, 2], [0, -1], [2, 1]],
                [3, 0, 3],
                [[1, 0, -1, 0], [0, 1, 0, -1]],
                [0, 1, 0, 2],
                0.5,
            ),
        ],
        "no step": [([[1, 2]], [0], EYE, [0, 1], 0)],
        "large logits": [
            ([[50, 50.05]], [0], 20 * EYE, [0, 0], 0.1),
            ([[-50, -50.05]], [1], 20 * EYE, [0, 0], 0.1),
            ([[100, -100]], [1], 20 * EYE, [0, 0], 0.1),
        ],
        "rows of different scale": [([[0, 0.1], [50, 50]], [0, 1], 20 * EYE, [0, 0], 0.1)],
    },
    long_cases=[
        Drawn(N=PAST_1024, D=2, C=3, learning_rate=0.5),
        Drawn(D=PAST_128, learning_rate=0.5),
        Drawn(C=PAST_128, learning_rate=0.5),
    ],
)
