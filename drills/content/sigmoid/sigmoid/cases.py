import numpy as np

from drills.author import Array, Drill, Tolerance
from drills.grading.score_rows import PAST_1024, PAST_CUT_OFFS
from drills.numerics.stable import sigmoid


def tolerance(x: np.ndarray) -> Tolerance:
    inside = np.abs(x) <= 80
    floor = np.where(inside, 0, 1e-12)
    return Tolerance(relative=np.where(inside, 2e-6, 0), floor=floor, floor32=floor)


DRILL = Drill(
    parameters={"x": Array("...")},
    result="probabilities",
    expected=sigmoid,
    tolerance=tolerance,
    cases={
        "ordinary scores": [[0], [2], [-2, 0, 2]],
        "any shape": [
            [[1, -2, 3], [0, 4, -1]],
            [[1], [-1]],
            [[[1, 2], [-1, 0]], [[3, -3], [0, 5]]],
            np.linspace(-3, 4, 8).reshape(2, 1, 2, 2),
        ],
        "large scores": [[1000], [-1000], [-10000, 0, 10000], [81, -81, 720, -720]],
        "the low tail": [[-20], [-30], [-50], [-80, -79.3, -64.1]],
        "the high tail": [[10, 15, 30, 80]],
        "small terms that still count": [[-gap, gap] for gap in PAST_CUT_OFFS],
        "integers": [np.array([-2, 0, 2]), np.array([[-1000, -40], [40, 1000]])],
        "float32": [
            np.array([-80, -20, 20], np.float32),
            np.array([-200, 200], np.float32),
            np.array([[[-2, 0.5]], [[3, -1]]], np.float32),
        ],
    },
    long_cases=[np.linspace(-6, 6, PAST_1024).round(2)],
)
