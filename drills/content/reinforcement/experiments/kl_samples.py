"""Is k3 always the better estimate?

A model and its reference share 1,000 tokens. The reference's logits are the model's, plus random
numbers whose deviation is `drift`. One token is drawn from the model, and the KL is estimated from
it.

An estimate's error is the root of its mean squared distance from the true KL, worked out exactly
over all the tokens. A cell shows that error as a multiple of k1's, so under 1 beats k1.

- **k3** is r − 1 − ln r.
- **k2** is ½(ln r)².
"""

from collections.abc import Callable, Sequence

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

TOKENS = 1000


def models(drift: float) -> tuple[Array, Array]:
    logits, noise = np.random.default_rng(0).normal(size=(2, TOKENS))
    return drill.log_softmax(logits), drill.log_softmax(logits + drift * noise)


def error(estimators: Callable[..., Sequence[Array]], k: int, drift: float) -> float:
    log_p, log_ref = models(drift)
    p, k1 = np.exp(log_p), log_p - log_ref
    estimate = np.asarray(estimators(log_p, log_ref)[k - 1])
    return float(np.sqrt(p @ (estimate - p @ k1) ** 2 / (p @ (k1 - p @ k1) ** 2)))


def judge(result: float) -> tuple[float, str]:
    if result < 1:
        return result, "far-better" if result < 0.2 else "better"
    return result, "worse"


def conclude(table: Table) -> Conclusion:
    drift = table.smallest_input
    log_p, log_ref = models(drift)
    p, k1 = np.exp(log_p), log_p - log_ref
    negative = float(p[k1 < 0].sum())
    return {"true_kl": p @ k1, "k1_negative": negative}, (
        f"At a drift of {drift:g} the true KL is {p @ k1:.2g}, and k1 is negative in "
        f"{negative:.0%} of draws. The r − 1 in k3 cancels k1's noise while r stays near 1. Far "
        "apart, a rare token has a huge r, and that term becomes the noise."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("drift", "The drift", "0.01, 0.1, 0.5, 1, 2, 3", low=0.001, high=8, most=20),
    variants={
        "k3": lambda drift: error(drill.kl_estimators, 3, drift),
        "k2": lambda drift: error(drill.kl_estimators, 2, drift),
    },
    judge=judge,
    question="How does k3's error compare with k1's, as the models drift apart?",
    statuses={
        "far-better": "Under a fifth of k1's error",
        "better": "From a fifth to the same",
        "worse": "More than k1's error",
    },
    conclude=conclude,
    labels={"true_kl": "KL at the least drift", "k1_negative": "share of k1 below 0"},
    drill="kl-estimators",
    as_is=True,
    yours=lambda function, drift: error(function, 3, drift),
    log_x=True,
    log_y=True,
)
