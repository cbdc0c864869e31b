import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128

QUERY = [[1, 1, 1, 1]]
KEYS = [[1, 1, 1, 1], [1, -1, 1, -1], [2, 0, 0, 0]]
VALUES = [[5, 0], [0, 5], [2, 3]]
SQUARE = np.array([[1.0, 2, 0], [0, 1, -1], [2, 0, 1]])


def in_range(Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray) -> str | None:
    if max(np.abs(array).max() for array in (Q, K, V)) > 100:
        return "Q, K and V must stay within ±100"
    if np.abs(Q @ K.T).max() > 1e4 * np.sqrt(K.shape[1]):
        return "the scaled scores must stay within ±10,000"
    return None if mask.any(axis=-1).all() else "every query must be allowed at least one key"


DRILL = Drill(
    parameters={
        "Q": Array("N d", "values", called="queries d"),
        "K": Array("C d", "values", called="keys d"),
        "V": Array("C width", "values", called="keys width"),
        "mask": Array("N C", "mask", called="queries keys"),
    },
    rule=in_range,
    scaled={"Q": "wrong-scale"},
    cases={
        "nothing hidden": [(QUERY, KEYS, VALUES, [[1, 1, 1]])],
        "a hidden key": [
            (QUERY, KEYS, VALUES, [[1, 1, 0]]),
            ([[1]], [[1], [2]], [[1], [3]], [[1, 0]]),
        ],
        "a causal mask": [(SQUARE, SQUARE[::-1], SQUARE.T, np.tri(3, dtype=bool))],
        "every length different": [
            ([[1, 0, 2, -1], [0, 2, 1, 1]], KEYS, [[1], [-2], [4]], [[1, 0, 1], [1, 1, 1]])
        ],
        "large scores": [
            ([[20]], [[50], [50.05]], [[1], [3]], [[1, 1]]),
            ([[-20]], [[50], [50.05], [50]], VALUES, [[1, 1, 0]]),
            ([[100]], [[-100], [100]], [[1], [3]], [[1, 1]]),
        ],
        "a high hidden score": [
            ([[20]], [[0], [0.05], [50]], VALUES, [[1, 1, 0]]),
            ([[100]], [[-100], [100]], [[1], [3]], [[1, 0]]),
        ],
        # exp(720) overflows, while exp(−720) is still above 0. That tells two faults apart.
        "a hidden score that overflows": [([[20]], [[0], [36]], [[1], [3]], [[1, 0]])],
        "rows of different scale": [([[0.1], [100]], [[10], [20]], [[1], [3]], [[1, 1], [1, 1]])],
    },
    long_cases=[
        Drawn(N=2, C=PAST_128),
        Drawn(mask=np.tile([[1, 0, 1], [0, 1, 1]], (PAST_128 // 2, 1))),
        Drawn(N=2, C=3, d=PAST_128),
        Drawn(N=2, C=3, width=PAST_128),
    ],
)
