import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128
from drills.numerics.stable import entropy
from drills.numerics.tolerance import entropy_band

DRILL = Drill(
    parameters={"p": Array("C", "distribution")},
    result="logs",
    expected=entropy,
    guard=entropy_band,
    cases={
        "uniform": [[0.5, 0.5], [0.25, 0.25, 0.25, 0.25], np.full(64, 1 / 64)],
        "uneven": [[0.7, 0.2, 0.1], [0.9, 0.1]],
        "zeros": [[1, 0], [0.5, 0, 0.5], [0, 0, 0.25, 0.75]],
        "tiny probabilities": [[0.9999, 0.0001], [0.999997, 0.000003], [1, 1e-30]],
        "float32": [np.array([0.5, 0, 0.5], np.float32), np.array([0, 1], np.float32)],
    },
    long_cases=[Drawn(C=PAST_128)],
)
