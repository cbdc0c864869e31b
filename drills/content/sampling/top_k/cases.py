import numpy as np

from drills.author import Array, Drill, Number
from drills.grading.ties import keeps_likeliest

FIVE = [0.15, 0.5, 0.05, 0.2, 0.1]

DRILL = Drill(
    parameters={
        "probs": Array("C", "distribution", dtypes=("float64",), called="V"),
        "k": Number(1, 10_000, whole=True),
    },
    result="probabilities",
    rule=lambda probs, k: "k must not exceed the number of tokens" if k > len(probs) else None,
    accept=keeps_likeliest,
    cases={
        "a few tokens": [([0.1, 0.6, 0.3], 2), (FIVE, 2), (FIVE, 3), (FIVE, 4)],
        "only the likeliest": [([0.3, 0.7], 1), (FIVE, 1)],
        "every token": [([0.3, 0.7], 2), (FIVE, 5)],
        # A zero keeps these out of the ordinary inputs, on which wrong solutions are compared.
        "ties": [([0.2, 0.6, 0.2, 0], 2), ([0.25, 0.25, 0, 0.25, 0.25], 3), ([0.5, 0, 0.5], 1)],
        "zeros": [([0, 1, 0], 2), ([0.7, 0, 0.3, 0], 3)],
        "tiny probabilities": [([1e-9, 0.999999, 9.99e-7], 2)],
        "many tokens": [(np.roll(np.arange(1, 101), 37) / 5050, 40)],
    },
    long_cases=[(np.roll(np.arange(1, 601), -37) / 180_300, 520)],
)
