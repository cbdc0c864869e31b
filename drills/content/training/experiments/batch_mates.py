"""What a small batch leaves of an example

Each example has 2,000 features, drawn at random with a deviation of 10. The batch is normalised in
training mode, with a gain of 1 and no bias. A cell counts the different values among the first
example's 2,000 outputs, rounded to one decimal.

- **batch** is BatchNorm, which measures each feature down the batch.
- **layer** is LayerNorm, which measures along the example.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep

WIDTH = 2000
ONES, ZEROS = np.ones(WIDTH), np.zeros(WIDTH)


def batch(size: int) -> Array:
    return np.random.default_rng(0).normal(0, 10, (size, WIDTH))


def down_the_batch(batch_norm: Callable[..., tuple[Array, ...]], size: int) -> Array:
    out = batch_norm(batch(size), ONES, ZEROS, ZEROS, ONES, True, 0.9, 1e-5)[0]
    return np.asarray(out[0])


def judge(result: Array) -> tuple[int, str]:
    count = len(np.unique(np.round(result, 1)))
    return count, "one" if count == 1 else "few" if count < 10 else "many"


def conclude() -> Conclusion:
    share = float(np.mean(abs(abs(down_the_batch(drill.batch_norm, 2)) - 1) < 0.01))
    return {"share_at_one": share}, (
        f"In a batch of two, {share:.1%} of BatchNorm's outputs are within 0.01 of 1 or −1. Two "
        "numbers are each one deviation from their mean, so all that survives is which is larger. "
        "A lone example is its own mean, and becomes 0. LayerNorm never looks at the others."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("size", "The batch size", "64, 8, 3, 2, 1", low=1, high=256, whole=True, most=20),
    variants={
        "batch": lambda size: down_the_batch(drill.batch_norm, size),
        "layer": lambda size: drill.layer_norm(batch(size), ONES, ZEROS)[0],
    },
    judge=judge,
    question="How many different values does BatchNorm give the first example?",
    statuses={"many": "Ten or more", "few": "From two to nine", "one": "They are all the same"},
    conclude=conclude,
    labels={"share_at_one": "share at ±1 in a batch of two"},
    drill="batch-norm",
    yours=lambda function, size: down_the_batch(function, size),
    as_is=True,
    log_x=True,
)
