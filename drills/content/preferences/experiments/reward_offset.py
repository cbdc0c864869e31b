"""Where does a reward stop?

Two answers each have a reward, and nothing else is learned. People compare them again and again.
Most prefer the first, but a share `dissent` prefer the second. Descent on the pairwise loss moves
both rewards, and a cell shows the gap between them at the end.

- **from 0** starts both rewards at 0.
- **from 100** starts both at 100.

Afterwards, give them more `steps`.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Loss = Callable[[Array, Array], tuple[float, Array, Array]]

RATE = 4.0


def gaps(loss: Loss, dissent: float, steps: int, start: float = 0) -> list[float]:
    """The gap at the end, and half way there."""
    rewards, history = np.full(2, float(start)), []
    # A pair for each way of voting, weighted by the share of people who vote so.
    votes = np.array([1 - dissent, dissent])
    for _ in range(steps):
        _, d_chosen, d_rejected = loss(rewards.copy(), rewards[::-1].copy())
        rewards = rewards - RATE * (votes * d_chosen + (votes * d_rejected)[::-1])
        history.append(round(float(rewards[0] - rewards[1]), 9))
    return [history[-1], history[steps // 2]]


def judge(result: list[float]) -> tuple[float, str]:
    gap, half_way = result
    if gap - half_way > 0.1:
        return gap, "growing"
    return gap, "wide" if gap >= 3 else "narrow" if gap >= 0.1 else "none"


def conclude(steps: int) -> Conclusion:
    gap, half_way = gaps(drill.pairwise_reward_loss, 0, steps)
    return {"late_growth": gap - half_way}, (
        "The loss sees only the gap, so the starting level changes nothing. The gap heads for the "
        "log of the odds among the voters. With no dissent that is infinite: the gap was "
        f"{half_way:.2f} half way, is {gap:.2f} now, and gains about ln 2 as the steps double."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("dissent", "Dissenters", "0.5, 0.3, 0.1, 0.02, 0", low=0, high=0.5, most=8),
    settings={"steps": Number("Gradient steps", 300, low=10, high=2000, whole=True)},
    variants={
        "from 0": lambda dissent, steps: gaps(drill.pairwise_reward_loss, dissent, steps),
        "from 100": lambda dissent, steps: gaps(drill.pairwise_reward_loss, dissent, steps, 100),
    },
    judge=judge,
    question="With this much dissent, what becomes of the gap?",
    statuses={
        "none": "It stays under 0.1",
        "narrow": "It settles between 0.1 and 3",
        "wide": "It settles at 3 or more",
        "growing": "It gained over 0.1 in the second half of training",
    },
    conclude=conclude,
    labels={"late_growth": "second half's growth, with no dissent"},
    drill="pairwise-reward-loss",
    yours=lambda function, dissent, steps: gaps(function, dissent, steps),
    as_is=True,
)
