import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, SCORE_ROWS
from drills.numerics.stable import log_softmax

DRILL = Drill(
    parameters={"x": Array("N? C")},
    result="logs",
    expected=log_softmax,
    cases={
        **SCORE_ROWS,
        "probabilities too small for a float": [
            [[0, -800], [-760, 5]],
            np.array([0, -110], np.float32),
        ],
    },
    long_cases=[Drawn(N=PAST_128, C=2)],
)
