"""What softening does to the gradient

A student and a teacher each score 10 classes, on 4 examples. Both are softened by the
`temperature`, and the gradient of the loss is measured at the student's logits. A cell shows its
length, as a share of the length at a temperature of 1.

- **plain** is the KL divergence alone, without the factor T².
- **scaled** is the distillation loss, with it.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.author import gradient
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Loss = Callable[[Array, Array, float], float]

STUDENT, TEACHER = np.random.default_rng(0).normal(size=(2, 4, 10))


def length(loss: Loss, temperature: float) -> float:
    slopes = gradient(lambda student: loss(student, TEACHER, temperature), STUDENT)
    return float(np.linalg.norm(slopes))


def scaled(loss: Loss, temperature: float) -> float:
    return length(loss, temperature) / length(drill.distill_loss, 1.0)


def plain(temperature: float) -> float:
    return scaled(drill.distill_loss, temperature) / temperature**2


def judge(result: float) -> tuple[float, str]:
    if result >= 0.05:
        return result, "similar" if result >= 0.4 else "tenths"
    return result, "faint" if result >= 0.002 else "gone"


def conclude(table: Table) -> Conclusion:
    hottest = table.largest_input
    return {"hottest": plain(hottest)}, (
        f"At a temperature of {hottest:g}, the plain gradient is {plain(hottest):.2g} times its "
        "length at 1. One division by T comes from the chain rule. Another comes as the two "
        "distributions flatten, and so draw together. The factor T² undoes both."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("temperature", "Temperature", "1, 2, 3, 10, 50", low=0.1, high=100, most=12),
    variants={
        "plain": plain,
        "scaled": lambda temperature: scaled(drill.distill_loss, temperature),
    },
    judge=judge,
    question="Without the factor T², how much of the gradient is left?",
    statuses={
        "similar": "0.4 or more",
        "tenths": "From 0.05 to 0.4",
        "faint": "From 0.002 to 0.05",
        "gone": "Under 0.002",
    },
    conclude=conclude,
    labels={"hottest": "plain share at the highest temperature"},
    drill="distill-loss",
    yours=lambda function, temperature: scaled(function, temperature),
    log_x=True,
    log_y=True,
)
