"""How much gradient gets through?

One number, 1 to begin with, goes through the same activation again and again, with no weights
between. A cell shows the slope of the last output with respect to that number, which is the product
of all the slopes on the way.

- **silu** is x · σ(x). At 1, its value is 0.73 and its slope is 0.93.
- **sigmoid** has a slope of at most 0.25.
- **relu** has a slope of 0 or 1.

Afterwards, try a `start` of 10, and one of −2.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table
from drills.numerics.stable import sigmoid

type Activation = Callable[[Array], tuple[Array, Array]]


def squash(x: Array) -> tuple[Array, Array]:
    return sigmoid(x), sigmoid(x) * sigmoid(-x)


def silu(x: Array) -> tuple[Array, Array]:
    gate, gate_slope = squash(x)
    return x * gate, gate + x * gate_slope


def relu(x: Array) -> tuple[Array, Array]:
    return np.maximum(x, 0), np.where(x > 0, 1.0, 0.0)


def passed_back(function: Activation, layers: int, start: float) -> Array:
    x, product = np.array([start], float), np.ones(1)
    for _ in range(layers):
        x, slope = function(x)
        product = product * slope
    return product


def judge(result: Array) -> tuple[float, str]:
    size = abs(slope := float(result[0]))
    return slope, "most" if size > 0.5 else "some" if size > 1e-3 else "vanished"


def conclude(table: Table, start: float) -> Conclusion:
    layers = int(table.largest_input)
    before, last = (float(passed_back(silu, n, start)[0]) for n in (layers - 1, layers))
    return {"last_slope": last / before, "sigmoid_limit": 0.25**layers}, (
        f"At layer {layers}, SiLU's slope is {last / before:.2g}. SiLU shrinks every positive "
        "input, and near 0 its slope is only a half, so a signal that fades takes its gradient "
        "with it. The weights have to keep the signal up, which is the subject of day 20."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("layers", "Layers", "1, 2, 5, 10, 20, 50", low=1, high=200, whole=True, most=30),
    settings={"start": Number("The first input", 1, low=-20, high=20)},
    variants={
        "silu": lambda layers, start: passed_back(silu, layers, start),
        "sigmoid": lambda layers, start: passed_back(squash, layers, start),
        "relu": lambda layers, start: passed_back(relu, layers, start),
    },
    judge=judge,
    question="How much of the gradient comes back through this many SiLUs?",
    statuses={
        "most": "More than half",
        "some": "From a thousandth to a half",
        "vanished": "Less than a thousandth",
    },
    conclude=conclude,
    labels={"last_slope": "slope of the last SiLU", "sigmoid_limit": "most that sigmoids can pass"},
    drill="silu",
    yours=passed_back,
    log_y=True,
)
