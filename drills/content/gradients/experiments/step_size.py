"""How small a step?

A slope is a limit as the step h goes to 0. Nudge the first of the scores `[2, 1, 0.1]`, and
estimate the slope of the cross entropy when that class is the true one. A cell shows the relative
error against the exact answer, p − 1.

- **central** takes `(f(x + h) - f(x - h)) / (2 * h)`.
- **forward** takes `(f(x + h) - f(x)) / h`.
"""

import numpy as np

from drills.experiments.author import Conclusion, DType, Experiment, Sweep, dtypes
from drills.numerics.stable import softmax

SCORES = [2, 1, 0.1]
SLOPE = float(softmax(SCORES)[0] - 1)


def loss(nudge: float, dtype: DType) -> float:
    x = np.array(SCORES, dtype)
    x[0] += dtype.type(nudge)
    return float(np.log(np.exp(x).sum()) - x[0])


def central(h: float, dtype: DType) -> float:
    return (loss(h, dtype) - loss(-h, dtype)) / (2 * h)


def forward(h: float, dtype: DType) -> float:
    return (loss(h, dtype) - loss(0, dtype)) / h


def judge(result: float) -> tuple[float, str]:
    error = abs(result / SLOPE - 1)
    if result == 0:
        return error, "zero"
    return error, "sharp" if error < 1e-6 else "rough" if error < 0.01 else "wrong"


def conclude(dtype: DType) -> Conclusion:
    findings: dict[str, float] = {}
    for method in (central, forward):
        error, h = min((judge(method(10.0**-k, dtype))[0], 10.0**-k) for k in range(18))
        findings |= {f"{method.__name__}_best_h": h, f"{method.__name__}_error": error}
    return findings, (
        "Among powers of ten, central differences do best at h = {central_best_h:g} (error "
        "{central_error:.2g}) and forward ones at h = {forward_best_h:g} ({forward_error:.2g}). "
        "A large step sees the curve bend; a small one subtracts two nearly equal {dtype} numbers."
    ).format(dtype=dtype, **findings)


EXPERIMENT = Experiment(
    sweep=Sweep("h", "The step", "0.1, 1e-4, 1e-6, 1e-12, 1e-15, 1e-17", low=1e-30, high=1),
    settings={"dtype": dtypes()},
    variants={"central": central, "forward": forward},
    judge=judge,
    question="How good is the central difference with each step?",
    statuses={
        "sharp": "Error under one part in a million",
        "rough": "Error under 1%",
        "wrong": "Error of 1% or more",
        "zero": "The estimated slope is exactly 0",
    },
    conclude=conclude,
    labels={
        "central_best_h": "best h, central",
        "central_error": "error there, central",
        "forward_best_h": "best h, forward",
        "forward_error": "error there, forward",
    },
    drill="numeric-gradient",
    yours=lambda function, h, dtype: function(lambda x: loss(x[0], dtype), np.zeros(1), h),
    log_x=True,
    log_y=True,
)
