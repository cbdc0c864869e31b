import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_1024
from drills.numerics.stable import cross_entropy
from drills.numerics.tolerance import loss_band

DRILL = Drill(
    parameters={
        "y_pred": Array("N", "probabilities", dtypes=("float64",)),
        "y_true": Array("N", "binary"),
    },
    result="logs",
    expected=lambda p, y: cross_entropy(np.c_[1 - p, p], np.c_[1 - y, y]),
    guard=lambda size, p, y: loss_band(size, np.where(y == 1, p, 1 - p), 2),
    cases={
        "one example": [([0.9], [1]), ([0.9], [0])],
        "a batch": [([0.9, 0.2], [1, 0]), ([0.7, 0.4, 0.1], [0, 1, 1]), ([0.3, 0.8], [0, 0])],
        "certain and right": [([1], [1]), ([0], [0]), ([1, 0, 0.5], [1, 0, 1])],
        "certain and wrong": [([0], [1]), ([1], [0]), ([0, 1, 0, 1], [1, 0, 1, 0])],
        "nearly certain": [([0.0001], [1]), ([0.000001], [1]), ([0.999999], [0]), ([1e-30], [1])],
        "integer labels": [([0.9, 0.2, 0.6], np.array([1, 0, 0])), ([0, 1], np.array([1, 0]))],
    },
    long_cases=[Drawn(N=PAST_1024)],
)
