"""Too sure to learn

Sixty-four random queries attend to as many keys. The queries are multiplied by `scale`, and so the
scores are too. A cell shows the size of a typical row's gradient, the median, as a share of what it
is at a scale of 1.

- **queries** is a row of dQ, which teaches attention where to look.
- **values** is the whole of dV, which teaches it what to hand over.

A head is 64 wide here, so leaving out the √h would be a scale of 8.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Backward = Callable[..., Any]

TOKENS = WIDTH = 64
OPEN = np.ones((TOKENS, TOKENS), bool)


def gradients(backward: Backward, scale: float) -> tuple[Array, Array, Array]:
    """dQ, dV and the attention weights."""
    d_out, Q, K, V = np.random.default_rng(0).normal(size=(4, TOKENS, WIDTH))
    _, weights = drill.batched_attention(scale * Q, K, V, OPEN)
    dQ, _, dV = backward(d_out, scale * Q, K, V, weights)
    return dQ, dV, weights


def to_queries(backward: Backward, scale: float) -> float:
    now, usual = (np.median(np.linalg.norm(gradients(backward, s)[0], axis=-1)) for s in (scale, 1))
    return float(now / usual)


def to_values(scale: float) -> float:
    now, usual = (np.linalg.norm(gradients(drill.attention_backward, s)[1]) for s in (scale, 1))
    return float(now / usual)


def judge(result: float) -> tuple[float, str]:
    return result, "healthy" if result > 0.3 else "weak" if result > 1e-4 else "gone"


def conclude(table: Table) -> Conclusion:
    scale = table.largest_input
    top = float(np.median(gradients(drill.attention_backward, scale)[2].max(axis=-1)))
    return {"typical_top_weight": top}, (
        f"At a scale of {scale:g}, a typical query gives {top:.1%} of its weight to one key. The "
        "nearer that is to all of it, the less a change of score can do. The values still learn, "
        "so the loss can go on falling while attention is stuck looking in the wrong place."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "scale", "Scale of the scores", "0.01, 1, 8, 30, 100, 300", low=0.001, high=10_000, most=20
    ),
    variants={
        "queries": lambda scale: to_queries(drill.attention_backward, scale),
        "values": to_values,
    },
    judge=judge,
    question="How much gradient does a typical query get at each scale?",
    statuses={
        "healthy": "Over 0.3 of the usual",
        "weak": "From 0.0001 to 0.3",
        "gone": "0.0001 or less",
    },
    conclude=conclude,
    drill="attention-backward",
    yours=lambda function, scale: to_queries(function, scale),
    as_is=True,
    log_x=True,
    log_y=True,
)
