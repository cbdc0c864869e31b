"""Sixty-four twins

A network with one hidden ReLU layer learns XOR, as on day 9. All its hidden units start as copies
of one unit, and then each weight gets a random nudge, of about `noise` times its own size. A cell
shows the loss after 200 steps. Guessing scores ln 2 = 0.693.

- **wide** has 64 hidden units, far more than XOR needs.
- **single** has one, which cannot learn it.

Afterwards, give them more `steps`.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Params = dict[str, Array]
type Backward = Callable[[Array, Array, Params], tuple[float, Params]]

INPUTS = np.array([[-1.0, -1], [-1, 1], [1, -1], [1, 1]])
TARGETS = np.array([0, 1, 1, 0])
UNITS = 64
RATE = 0.5


def trained(backward: Backward, units: int, noise: float, steps: int) -> tuple[float, Params]:
    rng = np.random.default_rng(0)
    params = {
        "W1": np.array([[1.0], [0.5]]) + noise * rng.normal(size=(2, units)),
        "b1": np.zeros(units),
        "W2": (np.array([[1.0, -1.0]]) + noise * rng.normal(size=(units, 2))) / units,
        "b2": np.zeros(2),
    }
    for _ in range(steps):
        loss, grads = backward(INPUTS, TARGETS, params)
        params = {name: params[name] - RATE * grads[name] for name in params}
    return loss, params


def judge(result: float) -> tuple[float, str]:
    return result, "solved" if result < 0.1 else "partway" if result < 0.45 else "stuck"


def conclude(steps: int) -> Conclusion:
    loss, params = trained(drill.mlp_backward, UNITS, 0, steps)
    spread = float(np.ptp(params["W1"], axis=1).max())
    return {"twins_loss": loss, "twins_spread": spread}, (
        f"With no noise, the {UNITS} units end {spread:.1g} apart, with a loss of "
        f"{loss:.3f}. Equal units get equal gradients, so they stay one unit. Nearly equal ones "
        "get nearly equal gradients, so it takes a real difference to set them to different jobs."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("noise", "The nudge", "0, 1e-6, 0.001, 0.03, 0.3, 1", low=0, high=3, most=10),
    settings={"steps": Number("Gradient steps", 200, low=1, high=1000, whole=True)},
    variants={
        "wide": lambda noise, steps: trained(drill.mlp_backward, UNITS, noise, steps)[0],
        "single": lambda noise, steps: trained(drill.mlp_backward, 1, noise, steps)[0],
    },
    judge=judge,
    question="With this much noise, how far do the 64 units get?",
    statuses={
        "solved": "Loss under 0.1",
        "partway": "Loss from 0.1 to 0.45",
        "stuck": "Loss of 0.45 or more: what one unit can do",
    },
    conclude=conclude,
    labels={"twins_loss": "loss with no noise", "twins_spread": "widest gap between the twins"},
    drill="mlp-backward",
    yours=lambda function, noise, steps: trained(function, UNITS, noise, steps)[0],
    as_is=True,
    log_y=True,
)
