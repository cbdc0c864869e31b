"""Which questions teach the most?

A model answers a question rightly with the probability `chance`, and earns 1 or 0. GRPO draws a
group of 8 answers, and this is repeated for 4,000 groups. A cell shows the share of groups that
teach something: those in which some advantage is not 0.

- **group** draws 8 answers, or as many as you set.
- **four-times** draws four times as many, at four times the cost.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

GROUPS = 4000


def teaching(advantages: Callable[..., Array], chance: float, group: int) -> float:
    rewards = (np.random.default_rng(0).random((GROUPS, group)) < chance).astype(float)
    return float((np.abs(advantages(rewards, True, 1e-6)) > 1e-3).any(axis=-1).mean())


def judge(result: float) -> tuple[float, str]:
    if result < 0.2:
        return result, "few" if result else "none"
    return result, "many" if result < 0.9 else "nearly-all"


def conclude(group: int) -> Conclusion:
    silent = 0.01**group + 0.99**group
    return {"silent_at_the_ends": silent}, (
        f"A group teaches only if it holds both a right and a wrong answer. At 1% right, "
        f"{silent:.0%} of groups of {group} are silent, and just as many at 99%. A model that "
        "is never right gets nothing from the reward at any group size, which is why SFT comes "
        "first."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("chance", "The chance", "0, 0.01, 0.1, 0.5, 0.9, 0.99", low=0, high=1, most=20),
    settings={"group": Number("Answers in a group", 8, low=2, high=64, whole=True)},
    variants={
        "group": lambda chance, group: teaching(drill.group_advantages, chance, group),
        "four-times": lambda chance, group: teaching(drill.group_advantages, chance, 4 * group),
    },
    judge=judge,
    question="How many of the groups teach something, at each chance of being right?",
    statuses={
        "none": "Not one",
        "few": "Under 20%",
        "many": "From 20% to 90%",
        "nearly-all": "90% or more",
    },
    conclude=conclude,
    labels={"silent_at_the_ends": "silent at 1% or 99%"},
    drill="group-advantages",
    yours=lambda function, chance, group: teaching(function, chance, group),
)
