"""When the exponential overflows

Softmax of three equal scores `[v, v, v]` is a third each, whatever v is. A computer has to get
there through eᵛ, and its numbers only go so high: to about 1.8 × 10³⁰⁸ in float64.

- **naive** takes `exp(x) / sum(exp(x))` as written.
- **stable** first subtracts the `shift` from every score.

After the first run, choose values that close in on the place where naive gives way. Then try a
smaller dtype, negative values, and the other shifts on spread scores.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import (
    Array,
    Choice,
    Conclusion,
    DType,
    Experiment,
    Sweep,
    dtypes,
    edge,
    epsilon,
)
from drills.numerics.stable import softmax

Scores = Callable[[float], list[float]]
SCORES: dict[str, Scores] = {
    "equal": lambda v: [v, v, v],
    "close": lambda v: [v - 20, v - 10, v],
    "spread": lambda v: [v / 4, v / 2, v],
}
SHIFTS = {"max": np.max, "min": np.min, "mean": np.mean, "none": np.zeros_like}


def normalised(x: Array) -> Array:
    e = np.exp(x)
    return np.asarray(e / e.sum())


def naive(v: float, scores: Scores, dtype: DType) -> Array:
    return normalised(np.array(scores(v), dtype))


def stable(v: float, scores: Scores, dtype: DType, shift: Callable[[Array], Array]) -> Array:
    x = np.array(scores(v), dtype)
    return normalised(x - shift(x).astype(dtype))


def judge(result: Array, v: float, scores: Scores, dtype: DType) -> tuple[Array, str]:
    p = result.astype(float)
    if np.isnan(p).any():
        return p, "nan"
    if not p.any():
        return p, "zeros"
    x = np.array(scores(v), dtype).astype(float)
    error = np.abs(p - softmax(x)).max()
    return p, "ok" if error <= max(1e-3, 2 * epsilon(dtype)) else "wrong"


def conclude(scores: Scores, dtype: DType) -> Conclusion:
    def status(v: float) -> str:
        return judge(naive(v, scores, dtype), v, scores, dtype)[1]

    last_ok, first_bad = edge(lambda v: status(v) != "ok", dtype)
    _, first_nan = edge(lambda v: status(v) == "nan", dtype)
    deepest, _ = edge(lambda v: status(-v) != "ok", dtype)
    zeros = status(first_bad) == "zeros"
    findings = {
        "last_ok": last_ok,
        "first_zeros": first_bad if zeros else None,
        "first_nan": first_nan,
        "lowest_ok": -deepest,
    }
    band = "the sum overflows and the result is silently all zeros, until " if zeros else ""
    return findings, (
        f"In {dtype}, naive is right from {-deepest:.8g} up to {last_ok:.8g}. Above that, {band}"
        f"exp overflows at {first_nan:.8g} and inf / inf is nan. Below the range, 0 / 0 is nan."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("v", "The size of the scores", "100, 500, 800, 1000, 10000"),
    settings={
        "dtype": dtypes(),
        "shift": Choice("What the stable variant subtracts from the scores", SHIFTS),
        "scores": Choice("equal: [v, v, v]; close: [v−20, v−10, v]; spread: [v/4, v/2, v]", SCORES),
    },
    variants={"naive": naive, "stable": stable},
    judge=judge,
    question="What does the naive softmax return for each v?",
    statuses={
        "ok": "The right probabilities",
        "zeros": "Every probability is 0",
        "nan": "At least one entry is not a number",
        "wrong": "Numbers, but not the right ones",
    },
    conclude=conclude,
    drill="softmax",
    yours=lambda function, v, scores, dtype: function(np.array(scores(v), dtype)),
    log_x=True,
)
