import numpy as np

from drills.author import Array, Drill, Number
from drills.grading.ties import keeps_likeliest

FIVE = [0.15, 0.5, 0.05, 0.2, 0.1]
ROUNDING = 1e-9


def a_fair_cut(got: np.ndarray, probs: np.ndarray, threshold: float) -> bool:
    """Where rounding decides whether a total is enough, either answer is right."""
    totals = np.sort(probs)[::-1].cumsum()
    slack = ROUNDING if (probs * 64 % 1).any() else 0
    fewest, most = np.searchsorted(totals, [threshold - slack, threshold + slack]) + 1
    return any(keeps_likeliest(got, probs, count) for count in range(fewest, most + 1))


DRILL = Drill(
    parameters={
        "probs": Array("C", "distribution", dtypes=("float64",), called="V"),
        "threshold": Number(1e-6, 1),
    },
    result="probabilities",
    accept=a_fair_cut,
    cases={
        "a few tokens": [([0.1, 0.6, 0.3], 0.8), (FIVE, 0.8), (FIVE, 0.6), (FIVE, 0.9)],
        "one token is enough": [([0.3, 0.7], 0.5), (FIVE, 0.4), (FIVE, 1e-6)],
        "a total equals the threshold": [([0.125, 0.5, 0.375], 0.5), ([0.125, 0.5, 0.375], 0.875)],
        "every token": [([0.25, 0.75], 1), (FIVE, 0.99)],
        "totals that stop short of 1": [([0.2, 0.7, 0.1], 1)],
        # A zero keeps these out of the ordinary inputs, on which wrong solutions are compared.
        "ties": [([0.2, 0.6, 0.2, 0], 0.7), ([0.25, 0.25, 0, 0.25, 0.25], 0.6)],
        "zeros": [([0, 1, 0], 0.9), ([0.75, 0, 0.25, 0], 1)],
        "many tokens": [(np.roll(np.arange(1, 101), 37) / 5050, 0.9)],
    },
    long_cases=[(np.roll(np.arange(1, 601), -37) / 180_300, 0.99)],
)
