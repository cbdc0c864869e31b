"""What a constant in the reward costs

A model with one logit is right 30% of the time. A right answer earns 1 and a wrong one 0, and then
`offset` is added to both. REINFORCE estimates the gradient from a group of 8 answers, and this is
repeated for 4,000 groups. A cell shows the noise: the estimates' deviation, as a multiple of the
true gradient.

- **plain** weights each answer by its reward.
- **baseline** first subtracts the mean reward of the group's other answers.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

GROUPS = 4000
CHANCE = 0.3
TRUE_GRADIENT = CHANCE * (1 - CHANCE)


def noise(baseline: Callable[[Array], Array], offset: float, group: int) -> float:
    right = np.random.default_rng(0).random((GROUPS, group)) < CHANCE
    rewards = right + float(offset)
    estimates = ((rewards - baseline(rewards)) * (right - CHANCE)).mean(axis=-1)
    return float(estimates.std() / TRUE_GRADIENT)


def judge(result: float) -> tuple[float, str]:
    if result < 1:
        return result, "quiet" if result < 0.4 else "usable"
    return result, "noisy" if result < 10 else "drowned"


def conclude(table: Table, group: int) -> Conclusion:
    offset = table.largest_input
    plain, steadied = (
        noise(b, offset, group) for b in (np.zeros_like, drill.leave_one_out_baseline)
    )
    factor = (plain / steadied) ** 2
    return {"true_gradient": TRUE_GRADIENT, "variance_factor": round(factor, 1)}, (
        f"Every cell estimates the same gradient. At an offset of {offset:g}, plain REINFORCE has "
        f"{factor:,.1f} times the variance, and so needs that many times the answers. A negative "
        "offset is itself a baseline, and helps if it is about the right size. Leaving one out "
        "finds a fair size without being told."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("offset", "The offset", "-20, -0.5, 0, 1, 100", low=-1e6, high=1e6, most=20),
    settings={"group": Number("Answers in a group", 8, low=2, high=64, whole=True)},
    variants={
        "plain": lambda offset, group: noise(np.zeros_like, offset, group),
        "baseline": lambda offset, group: noise(drill.leave_one_out_baseline, offset, group),
    },
    judge=judge,
    question="How noisy is plain REINFORCE at each offset?",
    statuses={
        "quiet": "Under 0.4 of the gradient",
        "usable": "From 0.4 to 1",
        "noisy": "From 1 to 10 times the gradient",
        "drowned": "10 times or more",
    },
    conclude=conclude,
    labels={"variance_factor": "times the variance"},
    drill="leave-one-out-baseline",
    yours=lambda function, offset, group: noise(function, offset, group),
    log_y=True,
)
