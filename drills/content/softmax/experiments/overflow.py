"""When the exponential overflows

Softmax of three equal scores `[v, v, v]` is a third each, whatever v is. A computer has to get
there through eᵛ, and its numbers only go so high: to about 1.8 × 10³⁰⁸ in float64.

- **naive** takes `exp(x) / sum(exp(x))` as written.
- **stable** first subtracts the `shift` from every score.

After the first run, choose values that close in on the place where naive gives way. Then try a
smaller dtype, negative values, and the other shifts. Equal scores are their own minimum and mean,
so those two shifts run on spread scores unless you choose others.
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
Shift = Callable[[Array], Array]
SCORES: dict[str, Scores | None] = {
    "auto": None,
    "equal": lambda v: [v, v, v],
    "close": lambda v: [v - 20, v - 10, v],
    "spread": lambda v: [v / 4, v / 2, v],
}
SHIFTS = {"max": np.max, "min": np.min, "mean": np.mean, "none": np.zeros_like}


def normalised(x: Array) -> Array:
    e = np.exp(x)
    return np.asarray(e / e.sum())


def scores_at(v: float, scores: Scores | None, dtype: DType, shift: Shift) -> Array:
    chosen = scores or SCORES["spread" if shift in (np.min, np.mean) else "equal"]
    assert chosen
    return np.array(chosen(v), dtype)


def naive(v: float, scores: Scores | None, dtype: DType, shift: Shift) -> Array:
    return normalised(scores_at(v, scores, dtype, shift))


def stable(v: float, scores: Scores | None, dtype: DType, shift: Shift) -> Array:
    x = scores_at(v, scores, dtype, shift)
    return normalised(x - shift(x).astype(dtype))


def judge(
    result: Array, v: float, scores: Scores | None, dtype: DType, shift: Shift
) -> tuple[Array, str]:
    p = result.astype(float)
    if np.isnan(p).any():
        return p, "nan"
    if not p.any():
        return p, "zeros"
    error = np.abs(p - softmax(scores_at(v, scores, dtype, shift).astype(float))).max()
    return p, "ok" if error <= max(1e-3, 2 * epsilon(dtype)) else "wrong"


def conclude(scores: Scores | None, dtype: DType, shift: Shift) -> Conclusion:
    def status(v: float, variant: Callable[..., Array] = naive) -> str:
        return judge(variant(v, scores, dtype, shift), v, scores, dtype, shift)[1]

    last_ok, first_bad = edge(lambda v: status(v) != "ok", dtype)
    _, first_nan = edge(lambda v: status(v) == "nan", dtype)
    deepest, _ = edge(lambda v: status(-v) != "ok", dtype)
    stable_ok, stable_bad = edge(lambda v: status(v, stable) != "ok", dtype)
    zeros = status(first_bad) == "zeros"
    findings = {
        "last_ok": last_ok,
        "first_zeros": first_bad if zeros else None,
        "first_nan": first_nan,
        "lowest_ok": -deepest,
    }
    band = "the sum overflows and the result is silently all zeros, until " if zeros else ""
    name = next(name for name in SHIFTS if SHIFTS[name] is shift)
    on = " on spread scores" * (not scores and name in ("min", "mean"))
    if not np.isfinite(stable_bad):
        fate = f"is right for every v that {dtype} can hold"
        fate += ": no exponent is above 0" if name == "max" else ", as these scores lie close"
    else:
        findings["stable_last_ok"] = stable_ok
        fate = f"gives way above {stable_ok:.8g}. Only the max is safe for any scores"
    return findings, (
        f"In {dtype}{on}, naive is right from {-deepest:.8g} up to {last_ok:.8g}. Above that, "
        f"{band}exp overflows at {first_nan:.8g} and inf / inf is nan. Below the range, 0 / 0 is "
        f"nan. Stable, shifted by {'nothing' if name == 'none' else f'the {name}'}, {fate}."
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
    labels={
        "last_ok": "largest v that naive gets right",
        "first_zeros": "naive is all zeros from",
        "first_nan": "naive is nan from",
        "lowest_ok": "lowest v that naive gets right",
        "stable_last_ok": "largest v that stable gets right",
    },
    drill="softmax",
    yours=lambda function, v, scores, dtype, shift: function(scores_at(v, scores, dtype, shift)),
    log_x=True,
)
