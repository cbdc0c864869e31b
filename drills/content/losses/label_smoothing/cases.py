import numpy as np

from drills.author import Array, Drawn, Drill, Number
from drills.grading.score_rows import PAST_128, PAST_1024, PAST_CUT_OFFS

DRILL = Drill(
    parameters={
        "logits": Array("N C"),
        "targets": Array("N", "indices"),
        "epsilon": Number(0, 1, neutral=0, mistake="wrong-smoothing"),
    },
    result="logs",
    cases={
        "one example": [([[2, 0, 0, 0]], [0], 0.1), ([[1, 2, 3]], [0], 0.5), ([[0, 4]], [1], 0.2)],
        "a batch": [([[1, 2, 5], [0.1, 3, 0.2]], [2, 0], 0.3), ([[0, 1], [2, 5]], [1, 0], 0.4)],
        "no smoothing": [([[1, 2, 5], [0.1, 3, 0.2]], [2, 0], 0)],
        "nothing but smoothing": [([[1, 2, 5]], [2], 1)],
        "large scores": [([[1000, 1001, 1002]], [1], 0.1), ([[-1000, -1001]], [0], 0.1)],
        "spread-out scores": [
            ([[1000, 0]], [0], 0.1),
            ([[0, -40]], [1], 0.1),
            ([[-10000, 10000, 9999]], [1], 0),
            ([[-10000, 10000]], [0], 0.1),
        ],
        "rows of different scale": [([[0, 1], [1000, 1000]], [0, 1], 0.2)],
        "small terms that still count": [([[0, -gap]], [0], 0) for gap in PAST_CUT_OFFS],
        "integers": [(np.array([[1, 2, 5], [-3, 0, 2]]), [0, 1], 0.2)],
        "float32": [(np.array([[200, 199, -200], [-200, -199, -198]], np.float32), [1, 0], 0.1)],
    },
    long_cases=[Drawn(N=PAST_1024, C=3, epsilon=0.1), Drawn(N=2, C=PAST_128, epsilon=0.1)],
)
