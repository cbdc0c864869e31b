import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128

EYE, MIX = np.eye(2), [[1, -1], [2, 1]]


def modest(*arrays: np.ndarray) -> str | None:
    largest = max(np.abs(array).max() for array in arrays)
    return "every entry must stay within ±100" if largest > 100 else None


DRILL = Drill(
    parameters={
        "X": Array("N D", "values"),
        "W1": Array("D H", "values"),
        "b1": Array("H", "values"),
        "W2": Array("H C", "values"),
        "b2": Array("C", "values"),
    },
    rule=modest,
    cases={
        "one example": [([[1, -2]], EYE, [0, 0], MIX, [0, 0])],
        "absolute value": [([[-2], [3]], [[1, -1]], [0, 0], [[1, -1], [1, -1]], [0, 1])],
        "XOR": [
            ([[0, 0], [0, 1], [1, 0], [1, 1]], np.ones((2, 2)), [0, -1], [[0, 2], [0, -4]], [1, 0])
        ],
        "the bias moves the bend": [([[1, -1]], EYE, [-2, 3], MIX, [1, -1])],
        "every unit off": [([[-1, -2], [0, 0]], EYE, [0, 0], MIX, [0.5, -3])],
        "one hidden unit": [([[1, 2], [2, -3]], [[1], [1]], [0.5], [[1, -1, 2]], [0, 0, 1])],
        "large values": [([[100, -100]], 50 * EYE, [1, 1], MIX, [0, 1])],
    },
    long_cases=[Drawn(N=PAST_128), Drawn(D=PAST_128), Drawn(H=PAST_128), Drawn(C=PAST_128)],
)
