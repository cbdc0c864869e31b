"""Two ways to shrink a weight

A weight starts at 1, and the data has no use for it: its gradient from the loss is 0. A cell shows
what is left of it after 50 steps, at a learning rate of 0.01.

- **l2** adds `decay * w` to the gradient, and takes Adam's step.
- **adamw** shrinks the weight directly, by the share `0.01 * decay`.

With plain descent, the two would be the same.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Params = dict[str, Array]
type Step = Callable[..., tuple[Params, Params, Params]]

RATE = 0.01


def left(adamw_step: Step, steps: int, penalty: float = 0, decay: float = 0) -> float:
    params, m, v = {"w": np.ones(1)}, {"w": np.zeros(1)}, {"w": np.zeros(1)}
    for step in range(1, steps + 1):
        params, m, v = adamw_step(params, {"w": penalty * params["w"]}, m, v, step, RATE, decay)
    return float(params["w"][0])


def judge(result: float) -> tuple[float, str]:
    return result, "most" if result > 0.9 else "some" if result > 0.1 else "gone"


def conclude(steps: int) -> Conclusion:
    weak, strong = (left(drill.adamw_step, steps, penalty=each) for each in (0.01, 1))
    return {"weak": weak, "strong": strong}, (
        f"An L2 penalty of 0.01 leaves {weak:.3f}, and one a hundred times as strong leaves "
        f"{strong:.3f}. Adam divides a gradient by its own size, so the strength cancels. AdamW's "
        "decay never passes through that division, and does what its number says."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("decay", "The strength", "0, 0.0001, 0.01, 0.1, 1, 10", low=0, high=10, most=20),
    settings={"steps": Number("Steps", 50, low=1, high=1000, whole=True)},
    variants={
        "l2": lambda decay, steps: left(drill.adamw_step, steps, penalty=decay),
        "adamw": lambda decay, steps: left(drill.adamw_step, steps, decay=decay),
    },
    judge=judge,
    question="Under Adam with an L2 penalty, how much of the weight is left?",
    statuses={"most": "Over 0.9", "some": "From 0.1 to 0.9", "gone": "Under 0.1"},
    conclude=conclude,
    labels={"weak": "left by an L2 of 0.01", "strong": "left by an L2 of 1"},
    drill="adamw-step",
    yours=lambda function, decay, steps: left(function, steps, decay=decay),
    as_is=True,
)
