import numpy as np

from drills.author import Array, Drill, Number
from drills.grading.score_rows import PAST_128, PAST_CUT_OFFS


def one_of_the_scores(rng: np.random.Generator, size: int) -> tuple[np.ndarray, float]:
    scores = rng.uniform(-3, 3, rng.integers(size // 2, size) + 2).round(1)
    return scores, rng.choice(scores)


DRILL = Drill(
    parameters={"scores": Array("C", dtypes=("float64", "int64")), "value": Number()},
    result="probabilities",
    raises=ValueError,
    generate=one_of_the_scores,
    cases={
        "one of the scores": [([2, 3, 5], 3), ([2, 3, 5], 5), ([2, 0, 1], 0), ([0.5, -1.5], -1.5)],
        "not among the scores": [([2, 3, 5], 4), ([2, 3, 5], 1), ([2, 3, 5], 9), ([2, 3], 2.5)],
        "nearly equal": [([2, 3], 3.000000001), ([1000, 1000.001], 1000.001)],
        "equal scores": [([1, 1], 1), ([3, 1, 3, 2], 3), ([3, 1, 3, 2], 2)],
        "large scores": [([1000, 1001, 1002], 1001), ([-1000, -1001], -1000)],
        "spread-out scores": [([0, -2000], 0), ([-10000, 10000, 9999], 9999), ([0, -20], -20)],
        "small terms that still count": [([0, -gap], -gap) for gap in PAST_CUT_OFFS],
        "integers": [(np.array([2, 3, 5]), 2), (np.array([2, 3, 5]), 3.5)],
    },
    long_cases=[(np.linspace(-4, 4, PAST_128), 4)],
)
