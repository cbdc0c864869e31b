"""Adam's first steps

A weight gets the same gradient at every step. A cell shows how far one step moves it, in units of
the learning rate. β₁ is 0.9, and β₂ is 0.999.

- **raw** leaves out the bias correction, and uses m and v as they are. Both start at 0.
- **adam** corrects them.

Afterwards, make the `gradient` a million times larger, and then smaller than eps, which is 1e-8.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Params = dict[str, Array]
type Step = Callable[..., tuple[Params, Params, Params]]

BETA1, BETA2, EPS = 0.9, 0.999, 1e-8


def averages(step: int, gradient: float) -> tuple[float, float]:
    return gradient * (1 - BETA1**step), gradient**2 * (1 - BETA2**step)


def raw(step: int, gradient: float) -> float:
    m, v = averages(step, gradient)
    return float(m / (np.sqrt(v) + EPS))


def corrected(adam_step: Step, step: int, gradient: float) -> float:
    state = [{"w": np.array([value])} for value in (0.0, gradient, *averages(step - 1, gradient))]
    params, _, _ = adam_step(*state, step, 1.0, BETA1, BETA2, EPS)
    return -float(params["w"][0])


def judge(result: float) -> tuple[float, str]:
    return result, "short" if result < 0.9 else "right" if result < 1.1 else "long"


def conclude(gradient: float) -> Conclusion:
    longest, step = max((raw(step, gradient), step) for step in range(1, 5000))
    first = corrected(drill.adam_step, 1, gradient)
    return {"longest_step": longest, "at_step": step, "first_step": first}, (
        f"Uncorrected, the longest step is {longest:.2g} times the learning rate, at step {step}. "
        "Both averages start too small, but v fills a hundred times more slowly, and it is the "
        f"divisor. Adam's own first step is {first:.2g} times the rate: the gradient's size "
        "cancels, unless it is as small as eps."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("step", "The step", "1, 3, 12, 100, 1000, 5000", low=1, high=10**6, whole=True),
    settings={"gradient": Number("The steady gradient", 0.01, low=1e-12, high=1e9)},
    variants={
        "raw": raw,
        "adam": lambda step, gradient: corrected(drill.adam_step, step, gradient),
    },
    judge=judge,
    question="With no correction, how long is this step?",
    statuses={
        "short": "Under 0.9 times the learning rate",
        "right": "Within a tenth of the learning rate",
        "long": "Over 1.1 times the learning rate",
    },
    conclude=conclude,
    labels={"longest_step": "longest raw step", "first_step": "Adam's first step"},
    drill="adam-step",
    yours=lambda function, step, gradient: corrected(function, step, gradient),
    as_is=True,
    log_x=True,
)
