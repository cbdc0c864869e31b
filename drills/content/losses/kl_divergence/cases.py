import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128

DISTRIBUTION = Array("C", "distribution", dtypes=("float64",))


def not_too_small(p: np.ndarray, q: np.ndarray) -> str | None:
    smallest = min(p[p > 0].min(), q[q > 0].min())
    return "an entry must be 0 or at least 1e-100" if smallest < 1e-100 else None


DRILL = Drill(
    parameters={"p": DISTRIBUTION, "q": DISTRIBUTION},
    result="logs",
    rule=not_too_small,
    cases={
        "two outcomes": [([0.9, 0.1], [0.5, 0.5]), ([0.5, 0.5], [0.9, 0.1])],
        "more outcomes": [([0.7, 0.2, 0.1], [0.1, 0.3, 0.6])],
        "equal distributions": [([0.7, 0.2, 0.1], [0.7, 0.2, 0.1])],
        "zeros in p": [([1, 0], [0.5, 0.5]), ([0.5, 0, 0.5], [0.2, 0.7, 0.1])],
        "zeros in both": [([1, 0], [1, 0]), ([0.5, 0, 0.5], [0.9, 0, 0.1])],
        "q rules out what happens": [([0.5, 0.5], [1, 0]), ([1, 0], [0, 1]), ([1, 1e-100], [1, 0])],
        "tiny probabilities": [
            ([0.5, 0.5], [1, 1e-30]),
            ([1, 1e-100], [0.5, 0.5]),
            ([1, 0], [1e-100, 1]),
        ],
    },
    long_cases=[Drawn(C=PAST_128)],
)
