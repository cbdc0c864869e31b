import numpy as np

from drills.author import Array, Drawn, Drill, Tolerance
from drills.grading.score_rows import PAST_128, PAST_1024, PAST_CUT_OFFS

DRILL = Drill(
    parameters={"logits": Array("N C"), "targets": Array("N", "indices")},
    # Through a float32 log-sum-exp near 200, p is good to about 1e-5, and p − 1 no better.
    tolerance=Tolerance(floor32=1e-4),
    cases={
        "one example": [([[1, 2, 3]], [0]), ([[1, 2, 3]], [2]), ([[0, 0]], [1])],
        "a batch": [([[1, 2, 5], [0.1, 3, 0.2]], [2, 0]), ([[0, 1], [2, 5]], [1, 0])],
        "repeated targets": [([[0, 1], [2, 0], [1, 1]], [1, 1, 1])],
        "large scores": [([[1000, 1001, 1002]], [1]), ([[-1000, -1001]], [0])],
        "confidently right": [([[0, -2000]], [0]), ([[0, 12]], [1])],
        "confidently wrong": [([[0, -1000]], [1]), ([[-10000, 10000, 9999]], [0])],
        "rows of different scale": [([[0, 1], [1000, 1000]], [0, 1])],
        "small terms that still count": [([[0, -gap]], [0]) for gap in PAST_CUT_OFFS],
        "integers": [(np.array([[1, 2, 5], [-3, 0, 2]]), [0, 1])],
        "float32": [(np.array([[200, 199, -200], [-200, -199, -198]], np.float32), [1, 0])],
    },
    long_cases=[Drawn(N=PAST_1024, C=3), Drawn(N=2, C=PAST_128)],
)
