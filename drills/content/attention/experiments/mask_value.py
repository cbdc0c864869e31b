"""Which number should a mask be?

Sixteen tokens attend to each other, and a causal mask hides the future by giving its scores a very
negative value, the `fill`. A cell shows the most weight that any token still puts on hidden ones.
The arithmetic is float16 to begin with, which goes no lower than −65,504.

- **multiply** takes `scores + hidden * fill`, where `hidden` is 1 for the future and 0 elsewhere.
- **where** takes `np.where(hidden, fill, scores)`.
- **unscaled** is **where**, but does not divide the scores by √d.
- **yours** is your masked softmax. It brings its own fill, so every row is the same.

Afterwards, try other dtypes, a larger `d`, and a `padding` token that may see nothing at all.
"""

import numpy as np

from drills.experiments.author import (
    Array,
    Choice,
    Conclusion,
    DType,
    Experiment,
    Number,
    Sweep,
    dtypes,
)
from drills.numerics.stable import softmax

TOKENS = 16
WIDEST = 1024
QUERIES, KEYS = np.random.default_rng(0).normal(size=(2, TOKENS, WIDEST))
FUTURE = ~np.tri(TOKENS, dtype=bool)
PADDING = {"none": FUTURE, "last": np.vstack([FUTURE[:-1], np.ones(TOKENS, bool)])}


def scores(d: int, scaled: bool = True) -> Array:
    return np.asarray(QUERIES[:, :d] @ KEYS[:, :d].T / (np.sqrt(d) if scaled else 1))


def weights(masked: Array) -> Array:
    e = np.exp(masked - masked.max(axis=1, keepdims=True))
    return np.asarray(e / e.sum(axis=1, keepdims=True))


def multiply(fill: float, d: int, padding: Array, dtype: DType) -> Array:
    return weights(scores(d).astype(dtype) + padding.astype(dtype) * dtype.type(fill))


def where(fill: float, d: int, padding: Array, dtype: DType, scaled: bool = True) -> Array:
    return weights(np.where(padding, dtype.type(fill), scores(d, scaled).astype(dtype)))


def judge(result: Array, padding: Array) -> tuple[float, str]:
    leak = float((result.astype(float) * padding).sum(axis=1).max())
    return leak, "nan" if np.isnan(leak) else "leaks" if leak > 1e-6 else "ok"


def conclude(d: int, dtype: DType) -> Conclusion:
    billion = float(dtype.type(-1e9))
    scaled, unscaled = (softmax(scores(d, scale)).max(axis=1).mean() for scale in (True, False))
    findings = {"minus_1e9_becomes": billion, "top_scaled": scaled, "top_unscaled": unscaled}
    return findings, (
        f"In {dtype}, −1e9 is stored as {billion:.4g}. An infinite fill cannot be multiplied in, "
        f"because 0 × inf is nan. At d = {d} and with no mask, a token's favourite key gets "
        f"{scaled:.0%} of its attention on average, and {unscaled:.0%} without the √d."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("fill", "The value for hidden scores", "-1, -10, -100, -1e4, -1e9, -inf", high=0),
    settings={
        "dtype": dtypes("float16"),
        "d": Number("The length of each query and key", 64, low=1, high=WIDEST, whole=True),
        "padding": Choice("last: every key is hidden from the last token", PADDING),
    },
    variants={
        "multiply": multiply,
        "where": where,
        "unscaled": lambda fill, d, padding, dtype: where(fill, d, padding, dtype, scaled=False),
    },
    judge=judge,
    question="What does scores + hidden * fill do with each value?",
    statuses={
        "ok": "Hidden tokens get at most a millionth of the weight",
        "leaks": "Hidden tokens get more than that",
        "nan": "Some weights are not numbers",
    },
    conclude=conclude,
    labels={
        "minus_1e9_becomes": "−1e9 is stored as",
        "top_scaled": "top weight, scaled by √d",
        "top_unscaled": "top weight, unscaled",
    },
    drill="masked-softmax",
    yours=lambda function, d, padding, dtype: function(scores(d).astype(dtype), ~padding),
)
