import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, PAST_1024, PAST_CUT_OFFS

TEXT, OTHER = [[0, 2], [3, 0], [1, 4]], [[1, 0], [0, 1], [2, 0]]


def long_enough(logits: np.ndarray, tokens: np.ndarray) -> str | None:
    return "each text needs at least 2 tokens" if tokens.shape[1] < 2 else None


DRILL = Drill(
    parameters={"logits": Array("N T C", called="N T V"), "tokens": Array("N T", "indices")},
    result="logs",
    rule=long_enough,
    cases={
        "one prediction": [([[[1, 2, 4], [3, 0, 1]]], [[2, 0]])],
        "one text": [([TEXT], [[0, 1, 1]]), ([TEXT], [[1, 1, 0]])],
        "a batch": [([TEXT, OTHER], [[0, 1, 1], [1, 0, 1]])],
        "equal scores": [(np.zeros((2, 3, 4)), [[0, 1, 2], [3, 3, 0]])],
        "large scores": [
            ([[[1000, 1001], [0, 0]]], [[1, 0]]),
            ([[[-1000, -1001], [0, 0]]], [[0, 1]]),
        ],
        "confidently wrong": [
            ([[[1000, 0], [0, 0]]], [[0, 1]]),
            ([[[0, -40], [0, 0]]], [[0, 1]]),
            ([[[10000, -10000], [0, 0]]], [[0, 1]]),
        ],
        "confidently right": [([[[-10000, 10000], [0, 0]]], [[0, 1]])],
        "rows of different scale": [([[[0, 1], [1000, 1000], [0, 0]]], [[0, 0, 1]])],
        "small terms that still count": [
            ([[[0, -gap], [0, 0]]], [[0, 0]]) for gap in PAST_CUT_OFFS
        ],
        "integers": [(np.array([TEXT, OTHER]), [[1, 0, 1], [0, 0, 0]])],
        "float32": [(np.array([[[200, 199], [-200, -199], [0, 0]]], np.float32), [[0, 1, 0]])],
    },
    long_cases=[
        Drawn(N=1, T=PAST_1024, C=3),
        Drawn(N=PAST_128, T=2, C=3),
        Drawn(N=2, T=3, C=PAST_128),
    ],
)
