import numpy as np

from drills.author import Array, Drawn, Drill, Number
from drills.grading.score_rows import PAST_128, PAST_CUT_OFFS
from drills.numerics.stable import softmax


def within_float32(x: np.ndarray, temperature: float) -> str | None:
    if x.dtype == np.float32 and np.abs(x).max() > 200 * temperature:
        return "x / temperature must stay within ±200 in float32"
    return None


DRILL = Drill(
    parameters={
        "x": Array("N? C"),
        "temperature": Number(1e-3, 1e3, neutral=1, mistake="wrong-temperature"),
    },
    result="probabilities",
    expected=lambda x, temperature: softmax(x / temperature),
    rule=within_float32,
    cases={
        "one row": [([1, 2, 3], 1), ([1, 2, 3], 2), ([2, 1, 0.1, -1], 0.5), ([[1, 2, 3]], 2)],
        "a batch": [([[1, 2, 3], [1, 1, 5]], 2), ([[0, 1], [2, 5]], 0.5), ([[0, 1], [2, 5]], 1)],
        "large scores": [([1000, 1001, 1002], 1), ([-1000, -1001], 1), ([9999.9, 9998.7], 0.5)],
        "spread-out scores": [
            ([0, -2000], 1),
            ([10000, -10000, 9999], 1),
            ([-10000, -3000, -3001], 1),
            ([0, -6, -9, -12.5], 0.5),
        ],
        "very cold": [([1, 2, 3], 1e-3), ([0, -0.002, -0.02], 1e-3), ([-9999, -9999.001], 1e-3)],
        "very hot": [([1, 2, 3], 1e3), ([10000, -10000, 9000], 1e3), ([2000, 2010], 10)],
        "rows of different scale": [([[0, 1], [1000, 1000]], 1), ([[0, 0.01], [9, 9]], 0.01)],
        "small terms that still count": [([0, -gap], 1) for gap in PAST_CUT_OFFS],
        "integers": [(np.array([1, 2, 3]), 2), (np.array([[1000, 1001, 998], [-3, 0, 2]]), 0.7)],
        "float32": [(np.array([[100, 99, -100], [-100, -99, -98]], np.float32), 0.5)],
    },
    long_cases=[Drawn(N=PAST_128, C=2, temperature=2), Drawn(N=2, C=PAST_128, temperature=0.5)],
)
