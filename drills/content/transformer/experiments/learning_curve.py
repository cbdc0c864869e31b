"""What the loss does not show

Your GPT is pretrained for 4,800 steps, which takes about a minute the first time. The milestone
then uses the same weights. Each row looks at the model part of the way through.

- **sums** is the share of 500 unseen sums that it gets right.
- **stories** is the share of its stories that keep their names and objects straight.
- **loss** is the mean training loss over the hundred steps before. It starts near 4, has done
  most of its falling after 200 steps, and ends near 0.9.
"""

import numpy as np

from drills.experiments.author import Conclusion, Experiment, Sweep
from drills.milestones import lab

SMOOTHING = 100


def share_right(skill: str, percent: float) -> float:
    trained = lab.saved("base")
    step = percent / 100 * len(trained.losses)
    return float(min(trained.measures[skill], key=lambda point: abs(point[0] - step))[1])


def skill_at(skill: str, percent: float) -> tuple[float, str]:
    share = share_right(skill, percent)
    return share, "few" if share < 0.25 else "some" if share < 0.75 else "most"


def loss_at(percent: float) -> float:
    losses = lab.saved("base").losses
    step = max(1, round(percent / 100 * len(losses)))
    return float(np.mean(losses[:step][-SMOOTHING:]))


def conclude() -> Conclusion:
    early, late = loss_at(12), loss_at(100)
    before, after = share_right("sums", 12), share_right("sums", 100)
    return {"loss_drop": round(early - late, 3), "sums_gain": round(after - before, 3)}, (
        f"From 12% of the way to the end, the loss goes from {early:.2f} to {late:.2f}, and the "
        f"sums from {before:.0%} to {after:.0%}. Most of the loss pays for names and terms that "
        "nobody could predict, so a whole skill makes only a small dent in it."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("percent", "How far through training", "4, 12, 24, 40, 60, 100", low=4, high=100),
    variants={
        "sums": lambda percent: skill_at("sums", percent),
        "stories": lambda percent: skill_at("stories", percent),
        "loss": lambda percent: (loss_at(percent), "loss"),
    },
    judge=lambda result: result,
    question="This far through training, how many new sums does it get right?",
    statuses={
        "few": "Under a quarter",
        "some": "From a quarter to three quarters",
        "most": "Three quarters or more",
        "loss": "Only in the loss column, so not a prediction",
    },
    conclude=conclude,
    labels={"loss_drop": "fall in the loss after 12%", "sums_gain": "rise in the share of sums"},
    trains=True,
)
