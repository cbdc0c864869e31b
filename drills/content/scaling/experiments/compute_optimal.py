"""The best model for the money

You have a `budget` of FLOPs, and spend it all: a model of N weights reads budget / 6N tokens. Its
loss follows a law that Besiroglu and others fitted to the Chinchilla runs in 2024:

    1.82 + 482 / N^0.348 + 2085 / tokens^0.366

- **budget** recovers the two powers from small runs by a line through logs, and predicts the loss.
- **100 times** does so for a budget 100 times as large.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

type Fit = Callable[[Array, Array], tuple[Array, float]]

FLOOR = 1.82
# The multiplier and the power of the term for weights, and of the term for tokens.
TERMS = (482, -0.348), (2085, -0.366)
SMALL_RUNS = np.geomspace(1e5, 1e8, 4)
SIZES = np.geomspace(1e6, 1e14, 2000)


def predicted(fit: Fit, weights: Array, budget: float) -> Array:
    loss = np.full(len(weights), FLOOR)
    for (scale, power), amount in zip(TERMS, (weights, budget / (6 * weights)), strict=True):
        w, b = fit(np.log(SMALL_RUNS)[:, None], np.log(scale * SMALL_RUNS**power))
        loss += np.exp(b) * amount ** w[0]
    return loss


def against_best(fit: Fit, billions: float, budget: float) -> list[float]:
    losses = predicted(fit, np.append(SIZES, billions * 1e9), budget)
    return [float(losses[-1]), float(losses.min())]


def judge(result: list[float]) -> tuple[float, str]:
    loss, best = result
    return loss, "best" if loss - best < 0.02 else "worse" if loss - best < 0.3 else "wasted"


def conclude(budget: float) -> Conclusion:
    best, richer = (
        float(SIZES[predicted(drill.linear_regression, SIZES, flops).argmin()])
        for flops in (budget, 100 * budget)
    )
    return {"best": best / 1e9, "tokens": budget / (6 * best**2)}, (
        f"The best model for this budget has {best / 1e9:.3g} billion weights. A larger one runs "
        f"out of FLOPs before it has read enough. With 100 times the budget, the best is only "
        f"{richer / best:.0f} times as large, since the tokens must grow too."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("billions", "Billions of weights", "0.03, 0.3, 3, 30, 300", low=0.001, high=1e4),
    settings={"budget": Number("FLOPs", 1e21, low=1e17, high=1e26)},
    variants={
        "budget": lambda billions, budget: against_best(drill.linear_regression, billions, budget),
        "100 times": lambda billions, budget: against_best(
            drill.linear_regression, billions, 100 * budget
        ),
    },
    judge=judge,
    question="How does each size compare with the best that this budget can buy?",
    statuses={
        "best": "Within 0.02 of the lowest loss",
        "worse": "From 0.02 to 0.3 above it",
        "wasted": "0.3 or more above it",
    },
    conclude=conclude,
    labels={"best": "best size, in billions", "tokens": "its tokens for each weight"},
    drill="linear-regression",
    yours=lambda function, billions, budget: against_best(function, billions, budget),
    as_is=True,
    log_x=True,
)
