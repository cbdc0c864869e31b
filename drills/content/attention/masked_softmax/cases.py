import numpy as np

from drills.author import Array, Drill
from drills.grading.score_rows import PAST_128, PAST_CUT_OFFS

SPREAD = np.sin(np.arange(3 * PAST_128)).round(2).reshape(3, -1)
SHOWN = np.add.outer(np.arange(3), np.arange(PAST_128)) % 3 > 0


def something_allowed(scores: np.ndarray, mask: np.ndarray) -> str | None:
    if scores.shape != mask.shape:
        return "scores and mask must have the same shape"
    return None if mask.any(axis=-1).all() else "every row of mask must allow at least one entry"


DRILL = Drill(
    parameters={"scores": Array("N? C"), "mask": Array("N? C", "mask")},
    result="probabilities",
    rule=something_allowed,
    cases={
        "one row": [([2, 0, 1], [1, 1, 0]), ([1, 2], [1, 0]), ([[-1, 3, 0]], [[1, 0, 1]])],
        "nothing hidden": [([1, 2, 3], [1, 1, 1])],
        "a causal mask": [([[1, 2, 3], [1, 1, 5], [0, 2, 1]], np.tri(3, dtype=bool))],
        "padding": [([[1, 2, 3], [1, 1, 5]], [[1, 1, 0], [1, 0, 0]])],
        "large scores": [([1000, 1001, 1002], [1, 0, 1]), ([-2000, -2001, -2002], [1, 1, 0])],
        "a high hidden score": [([0, 1, 1000], [1, 1, 0]), ([-10000, 10000], [1, 0])],
        # exp(720) overflows, while exp(−720) is still above 0. That tells two faults apart.
        "a hidden score that overflows": [([0, 720], [1, 0])],
        "spread-out scores": [([0, -2000, 1], [1, 1, 0]), ([0, -20, -1], [1, 1, 0])],
        "rows of different scale": [([[0, 1, 0], [1000, 1000, 1000]], [[1, 1, 0], [0, 1, 1]])],
        "small terms that still count": [([0, -gap], [1, 1]) for gap in PAST_CUT_OFFS],
        "integers": [(np.array([[1, 2, 3], [-3, 0, 2]]), [[1, 0, 1], [1, 1, 0]])],
        "float32": [(np.array([[100, 99, 0], [-200, -199, -198]], np.float32), [[1, 1, 0]] * 2)],
    },
    long_cases=[(SPREAD, SHOWN), (SPREAD.T, SHOWN.T)],
)
