"""The mean of two means

A batch is cut into two microbatches. The first holds 100 tokens, which each give a weight the
gradient +1. The second holds `tokens` of them, which each give it −3. Each microbatch reports its
own mean. A cell shows the gradient that the optimiser gets.

- **plain** averages the two reports.
- **whole** is the uncut batch: the mean over all the tokens.
- **weighted** weights each report by its share of the tokens.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

type Params = dict[str, Array]

FIRST = 100


def microbatches(tokens: int, gradient: float) -> list[Array]:
    return [np.ones(FIRST), np.full(tokens, float(gradient))]


def whole(tokens: int, gradient: float) -> float:
    return float(np.concatenate(microbatches(tokens, gradient)).mean())


def plain(tokens: int, gradient: float) -> float:
    return float(np.mean([each.mean() for each in microbatches(tokens, gradient)]))


def weighted(accumulate: Callable[..., Params], tokens: int, gradient: float) -> float:
    reports = [{"w": each.mean(keepdims=True)} for each in microbatches(tokens, gradient)]
    return float(accumulate(reports, [FIRST, tokens])["w"][0])


def judge(result: float, tokens: int, gradient: float) -> tuple[float, str]:
    true = whole(tokens, gradient)
    if np.isclose(result, true):
        return result, "same"
    return result, "reversed" if result * true < 0 else "off"


def conclude(table: Table) -> Conclusion:
    reversals = len(table.inputs_where("plain", "reversed"))
    return {"reversals": reversals}, (
        f"The plain mean points the wrong way in {reversals} of these rows. It gives each "
        "microbatch half of the say, whatever it holds. Beside 100 tokens, each token of a "
        "microbatch of 10 counts ten times as much."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "tokens", "Tokens in the second", "300, 100, 50, 25, 10, 1", low=1, high=10**5, whole=True
    ),
    settings={"gradient": Number("The gradient of each of them", -3, low=-100, high=100)},
    variants={
        "plain": plain,
        "whole": whole,
        "weighted": lambda tokens, gradient: weighted(drill.accumulate_gradients, tokens, gradient),
    },
    judge=judge,
    question="How does the plain mean compare with the uncut batch?",
    statuses={"same": "Equal to it", "off": "Another size", "reversed": "The opposite sign"},
    conclude=conclude,
    labels={"reversals": "rows that step uphill"},
    drill="accumulate-gradients",
    yours=lambda function, tokens, gradient: weighted(function, tokens, gradient),
    as_is=True,
    log_x=True,
)
