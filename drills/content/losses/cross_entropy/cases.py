import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, PAST_1024
from drills.numerics.stable import cross_entropy
from drills.numerics.tolerance import loss_band

DRILL = Drill(
    parameters={"y_pred": Array("N C", "distribution"), "y_true": Array("N C", "one-hot")},
    result="logs",
    expected=cross_entropy,
    guard=lambda size, p, y: loss_band(size, (p * y).sum(axis=-1), p.shape[-1]),
    cases={
        "one example": [([[0.7, 0.2, 0.1]], [[1, 0, 0]]), ([[0.7, 0.2, 0.1]], [[0, 0, 1]])],
        "a batch": [
            ([[0.7, 0.2, 0.1], [0.1, 0.6, 0.3]], [[1, 0, 0], [0, 0, 1]]),
            ([[0.9, 0.1], [0.8, 0.2]], [[1, 0], [0, 1]]),
        ],
        "zeros on other classes": [([[1, 0]], [[1, 0]]), ([[0.5, 0, 0.5]], [[0, 0, 1]])],
        "zero on the true class": [([[1, 0]], [[0, 1]]), ([[1, 0], [0, 1]], [[0, 1], [1, 0]])],
        "tiny probabilities": [
            ([[0.9999, 0.0001]], [[0, 1]]),
            ([[0.999999, 0.000001]], [[0, 1]]),
            ([[1, 1e-30]], [[0, 1]]),
        ],
        "integer labels": [([[0.7, 0.2, 0.1], [0.1, 0.6, 0.3]], np.array([[0, 1, 0], [0, 1, 0]]))],
        "float32": [
            (np.array([[1, 0], [0.25, 0.75]], np.float32), [[1, 0], [0, 1]]),
            (np.array([[1, 0]], np.float32), np.array([[0, 1]])),
        ],
    },
    long_cases=[Drawn(N=PAST_1024, C=3), Drawn(N=2, C=PAST_128)],
)
