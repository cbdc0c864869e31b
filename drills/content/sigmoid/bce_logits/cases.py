import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_1024, PAST_CUT_OFFS

DRILL = Drill(
    parameters={"logits": Array("N"), "y_true": Array("N", "binary")},
    result="logs",
    cases={
        "one example": [([0], [1]), ([2], [1]), ([2], [0]), ([-2], [1]), ([-2], [0])],
        "a batch": [([2, -1], [1, 0]), ([0.5, -3, 1], [0, 1, 1])],
        "confidently right": [
            ([1000], [1]),
            ([-1000], [0]),
            ([40, -40, 0], [1, 0, 1]),
            ([12], [1]),
        ],
        "confidently wrong": [
            ([1000], [0]),
            ([-1000], [1]),
            ([40], [0]),
            ([-40], [1]),
            ([10000, -10000], [0, 1]),
        ],
        "small terms that still count": [
            ([sign * gap], [label]) for gap in PAST_CUT_OFFS for sign in (1, -1) for label in (0, 1)
        ],
        "integers": [(np.array([3, -1, 0]), np.array([1, 1, 0]))],
        "float32": [(np.array([200, -200, 20, -1], np.float32), np.array([0, 1, 0, 0]))],
    },
    long_cases=[Drawn(N=PAST_1024)],
)
