"""Where does the clip switch the gradient off?

One token's probability has moved since it was drawn, by the factor `ratio`. With ε = 0.2, the range
runs from 0.8 to 1.2. A cell shows the size of the gradient for that token's log-probability, which
is 1 before anything has moved.

- **bad** has an advantage of −1.
- **good** has an advantage of +1.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

OLD_LOG_PROB = -8.0


def push(grad: Callable[..., Array], ratio: float, advantage: float, epsilon: float) -> float:
    old = np.full((1, 1), OLD_LOG_PROB)
    advantages, mask = np.full((1, 1), advantage), np.full((1, 1), True)
    return float(np.abs(grad(old + np.log(ratio), old, advantages, mask, epsilon)).sum())


def judge(result: float) -> tuple[float, str]:
    return result, "off" if result == 0 else "on" if result < 2 else "strong"


def conclude(table: Table, epsilon: float) -> Conclusion:
    hardest = push(drill.ppo_clip_grad, table.largest_input, -1.0, epsilon)
    return {"hardest_push": hardest}, (
        f"A good token is let go above {1 + epsilon:g}, and a bad one below {1 - epsilon:g}. "
        "A token that has moved the wrong way is never let go, and its gradient is the "
        "ratio itself. For a bad token that has no upper limit, so PPO still needs gradient "
        "clipping."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("ratio", "The ratio", "0.1, 0.7, 0.9, 1.1, 1.5, 20", low=0.001, high=1000),
    settings={"epsilon": Number("ε", 0.2, low=0.01, high=0.9)},
    variants={
        "bad": lambda ratio, epsilon: push(drill.ppo_clip_grad, ratio, -1.0, epsilon),
        "good": lambda ratio, epsilon: push(drill.ppo_clip_grad, ratio, 1.0, epsilon),
    },
    judge=judge,
    question="How hard is the bad token pushed at each ratio?",
    statuses={"off": "No gradient", "on": "Above 0 and under 2", "strong": "2 or more"},
    conclude=conclude,
    labels={"hardest_push": "hardest push on the bad token"},
    drill="ppo-clip-grad",
    yours=lambda function, ratio, epsilon: push(function, ratio, -1.0, epsilon),
    log_x=True,
)
