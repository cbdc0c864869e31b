"""The loss before any training

An untrained model knows nothing about the next token. Give it a `vocabulary` of V tokens and
random scores, and a cell shows its mean next-token loss. The yardstick is ln V.

- **random** draws its scores with a standard deviation of `scale`, 3 to begin with.
- **small** draws them with a standard deviation of 0.02.
- **zeros** gives every token the score 0.
- **yours** is your next-token loss on those zeros: the first test to give any loss.
"""

import numpy as np

from drills.experiments.author import Conclusion, Experiment, Number, Sweep, Table
from drills.numerics.stable import log_softmax

DRAWS = np.random.default_rng(0).normal(size=2**18)


def loss(vocabulary: int, scale: float) -> float:
    """The mean over many positions, and over every token that could be the true one."""
    scores = DRAWS[: len(DRAWS) // vocabulary * vocabulary].reshape(-1, vocabulary)[:4096]
    return float(-log_softmax(scale * scores).mean())


def judge(result: float, vocabulary: int) -> tuple[float, str]:
    ratio = result / np.log(vocabulary)
    if ratio < 0.95:
        return result, "below"
    return result, "level" if ratio <= 1.05 else "above" if ratio < 2 else "double"


def conclude(table: Table, scale: float) -> Conclusion:
    excess = [np.array(row.cells["random"].value) - row.cells["zeros"].value for row in table.rows]
    return {"least_excess": min(excess), "most_excess": max(excess)}, (
        f"Equal scores cost exactly ln V. Random ones at scale {scale:g} cost {min(excess):.3g} "
        f"to {max(excess):.3g} nats more: a confident guess loses more when wrong than it gains "
        "when right. A first loss well above ln V means that the initial weights are too large."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "vocabulary",
        "How many tokens there are",
        "2, 10, 100, 1000, 50000, 250000",
        low=2,
        high=len(DRAWS),
        whole=True,
        most=50,
    ),
    settings={"scale": Number("The standard deviation of the random scores", 3, low=0, high=100)},
    variants={
        "random": loss,
        "small": lambda vocabulary: loss(vocabulary, 0.02),
        "zeros": lambda vocabulary: loss(vocabulary, 0),
    },
    judge=judge,
    question="How does the loss of random scores compare with ln V?",
    statuses={
        "below": "More than 5% under ln V",
        "level": "Within 5% of ln V",
        "above": "Over that, but under twice ln V",
        "double": "Twice ln V or more",
    },
    conclude=conclude,
    labels={"least_excess": "least loss above ln V", "most_excess": "most loss above ln V"},
    drill="next-token-loss",
    yours=lambda function, vocabulary: function(np.zeros((1, 2, vocabulary)), np.array([[0, 1]])),
    log_x=True,
)
