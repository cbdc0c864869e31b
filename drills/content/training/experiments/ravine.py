"""How much momentum?

Two weights start at 1, and the loss is lowest where both are 0. A cell counts the steps until both
are within 0.001 of that and stay there. The learning rate is 0.01.

- **ravine** is 100 times as steep across as along: its gradient is `[1, 100] * w`. With no momentum
  it takes 688 steps.
- **bowl** is steep both ways: its gradient is `[100, 100] * w`.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Params = dict[str, Array]
type Step = Callable[[Params, Params, Params, float, float], tuple[Params, Params]]

RAVINE, BOWL = np.array([1.0, 100.0]), np.array([100.0, 100.0])
NEAR = 0.001
MOST_STEPS = 2000


def steps_taken(step: Step, steepness: Array, momentum: float, rate: float) -> int:
    params, velocity = {"w": np.ones(2)}, {"w": np.zeros(2)}
    last_away = 0
    for count in range(1, MOST_STEPS):
        params, velocity = step(params, {"w": steepness * params["w"]}, velocity, rate, momentum)
        distance = max(map(abs, params["w"].tolist()))
        if not distance < 1e6:
            return MOST_STEPS
        if distance > NEAR:
            last_away = count
    return last_away + 1


def judge(result: float) -> tuple[int | None, str]:
    if result >= 0.9 * MOST_STEPS:  # so late that it may only be passing through
        return None, "unsettled"
    return int(result), "quick" if result < 200 else "slow" if result < 1000 else "crawls"


def conclude(rate: float) -> Conclusion:
    steps, best = min(
        (steps_taken(drill.sgd_momentum, RAVINE, n / 10, rate), n / 10) for n in range(10)
    )
    if judge(steps)[1] == "unsettled":
        return {"best_momentum": None}, "At this rate, no momentum up to 0.9 settles in time."
    return {"best_momentum": best, "fewest_steps": steps}, (
        f"In tenths, the best momentum for the ravine is {best:g}, with {steps} steps. With more, "
        "the weights overshoot and swing. A swing keeps √momentum of its size at each step, so "
        "at 0.99 it takes about 1,400 steps to die down, in either valley."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("momentum", "The momentum", "0.5, 0.8, 0.9, 0.97, 0.99", low=0, high=1, most=12),
    settings={"rate": Number("The learning rate", 0.01, low=1e-4, high=0.1)},
    variants={
        "ravine": lambda momentum, rate: steps_taken(drill.sgd_momentum, RAVINE, momentum, rate),
        "bowl": lambda momentum, rate: steps_taken(drill.sgd_momentum, BOWL, momentum, rate),
    },
    judge=judge,
    question="How long does the ravine take with each momentum?",
    statuses={
        "quick": "Under 200 steps",
        "slow": "From 200 to 1,000",
        "crawls": "From 1,000 to 1,800",
        "unsettled": "Longer than that, or never",
    },
    conclude=conclude,
    labels={"best_momentum": "best momentum", "fewest_steps": "steps with it"},
    drill="sgd-momentum",
    yours=lambda function, momentum, rate: steps_taken(function, RAVINE, momentum, rate),
    as_is=True,
    log_y=True,
)
