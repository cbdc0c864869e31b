"""The log of a softmax, or log-softmax

Two scores lie a `gap` apart: `[0, -gap]`. A cell shows the log-probability of the lower one, which
is close to −gap. The arithmetic is float32 to begin with, whose smallest positive number is about
10⁻⁴⁵. Both variants shift by the maximum.

- **two-step** takes a stable softmax, then its log.
- **one-step** takes `x - log(sum(exp(x)))`.
"""

import numpy as np

from drills.experiments.author import (
    Array,
    Conclusion,
    DType,
    Experiment,
    Sweep,
    dtypes,
    edge,
    epsilon,
)
from drills.numerics.stable import log_softmax

WIDEST = 60_000


def scores(gap: float, dtype: DType) -> Array:
    return np.array([0, -gap], dtype)


def two_step(gap: float, dtype: DType) -> Array:
    e = np.exp(scores(gap, dtype))
    return np.asarray(np.log(e / e.sum()))


def one_step(gap: float, dtype: DType) -> Array:
    x = scores(gap, dtype)
    return np.asarray(x - np.log(np.exp(x).sum()))


def judge(result: Array, gap: float, dtype: DType) -> tuple[float, str]:
    got, true = float(result[1]), log_softmax(scores(gap, dtype).astype(float))[1]
    if not np.isfinite(got):
        return got, "lost"
    return got, "ok" if abs(got / true - 1) <= max(2e-6, 4 * epsilon(dtype)) else "off"


def conclude(dtype: DType) -> Conclusion:
    last, first = edge(lambda gap: np.isinf(two_step(gap, dtype)[1]), dtype, WIDEST)
    floor = float(two_step(last, dtype)[1])
    return {"first_lost": first, "lowest_log": floor}, (
        f"In {dtype}, the log of a softmax cannot go below {floor:.5g}: from a gap of {first:.5g} "
        "the probability rounds to 0, and its log is −inf. Just before that, it has few digits "
        "left, so its log drifts. One step never forms that probability."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "gap", "How far the lower score trails", "10, 50, 90, 103, 110, 2000", low=0, high=WIDEST
    ),
    settings={"dtype": dtypes("float32")},
    variants={"two-step": two_step, "one-step": one_step},
    judge=judge,
    question="What does log(softmax(x)) give for the lower score?",
    statuses={
        "ok": "Right to about six digits, or as many as the dtype holds",
        "off": "Finite, but wrong",
        "lost": "−inf or nan",
    },
    conclude=conclude,
    labels={"first_lost": "smallest gap that gives −inf", "lowest_log": "lowest finite log"},
    drill="log-softmax",
    yours=lambda function, gap, dtype: function(scores(gap, dtype)),
    log_x=True,
)
