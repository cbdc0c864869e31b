import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, PAST_1024, PAST_CUT_OFFS
from drills.numerics.stable import cross_entropy_logits

DRILL = Drill(
    parameters={"logits": Array("N C"), "targets": Array("N", "indices")},
    result="logs",
    expected=cross_entropy_logits,
    cases={
        "one example": [([[1, 2, 3]], [0]), ([[1, 2, 3]], [2]), ([[0, 0]], [1])],
        "a batch": [([[1, 2, 5], [0.1, 3, 0.2]], [2, 0]), ([[0, 1], [2, 5]], [1, 0])],
        "large scores": [
            ([[1000, 1001, 1002]], [1]),
            ([[-1000, -1001]], [0]),
            ([[9999.9, 9998.7]], [1]),
        ],
        "confidently right": [
            ([[0, -2000]], [0]),
            ([[-10000, 10000, 9999]], [1]),
            ([[0, 12]], [1]),
        ],
        "confidently wrong": [
            ([[0, -1000]], [1]),
            ([[0, -30]], [1]),
            ([[-10000, 10000]], [0]),
            ([[-10000, -3000, -3001]], [2]),
        ],
        "rows of different scale": [([[0, 1], [1000, 1000]], [0, 1])],
        "small terms that still count": [
            ([[0, -gap]], [target]) for gap in PAST_CUT_OFFS for target in (0, 1)
        ],
        "integers": [(np.array([[1000, 1001, 998], [-3, 0, 2]]), [0, 1])],
        "float32": [(np.array([[200, 199, -200], [-200, -199, -198]], np.float32), [1, 0])],
        "many classes": [(np.linspace(-4, 4, 130).reshape(2, 65), [64, 3])],
    },
    long_cases=[Drawn(N=PAST_1024, C=3), Drawn(N=2, C=PAST_128)],
)
