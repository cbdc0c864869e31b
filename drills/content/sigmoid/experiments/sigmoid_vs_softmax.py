"""A sigmoid for each class, or one softmax

Both turn scores into numbers between 0 and 1. Start from two classes with scores `[2, -2]`, add
the same `offset` to both, and add up what comes out. A cell shows that total.

- **sigmoid** squashes each score on its own.
- **softmax** takes the scores together.

Afterwards, try more classes.
"""

import numpy as np

from drills.experiments.author import Array, Choice, Conclusion, Experiment, Sweep, edge
from drills.numerics.stable import sigmoid, softmax

SCORES = {
    "two": np.array([2.0, -2]),
    "three": np.array([2.0, 0, -2]),
    "hundred": np.linspace(2, -2, 100),
}
FURTHEST = 1000


def judge(result: Array) -> tuple[float, str]:
    total = float(result.sum())
    if np.isnan(total):
        return total, "nan"
    return total, "one" if abs(total - 1) < 1e-6 else "under" if total < 1 else "over"


def conclude(scores: Array) -> Conclusion:
    _, climb = edge(lambda rise: sigmoid(scores + rise - FURTHEST).sum() >= 1, high=2 * FURTHEST)
    balance, top = round(climb - FURTHEST, 9) + 0.0, softmax(scores).max()
    return {"sums_to_one_at": balance, "softmax_top": top}, (
        f"The sigmoids can total anything from 0 to {len(scores)}, and equal 1 only at an offset "
        f"of {balance:.3g}: each answers its own yes-or-no question. Softmax sees only the "
        f"differences, and gives the top class {top:.1%} at every offset."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "offset",
        "Added to every score",
        "-10, -2, -0.5, 0, 0.5, 2, 10",
        low=-FURTHEST,
        high=FURTHEST,
    ),
    settings={"scores": Choice("How many classes, with scores evenly from 2 to −2", SCORES)},
    variants={
        "sigmoid": lambda offset, scores: sigmoid(scores + offset),
        "softmax": lambda offset, scores: softmax(scores + offset),
    },
    judge=judge,
    question="What do the sigmoids add up to at each offset?",
    statuses={
        "under": "Less than 1",
        "one": "1, as a distribution does",
        "over": "More than 1",
        "nan": "Not a number",
    },
    conclude=conclude,
    labels={
        "sums_to_one_at": "offset where the sigmoids sum to 1",
        "softmax_top": "softmax of the top class",
    },
    drill="sigmoid",
    yours=lambda function, offset, scores: function(scores + offset),
)
