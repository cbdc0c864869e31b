"""Entropy against temperature

Four scores, `[2, 1, 0.1, -1]` to begin with, go through a softmax at temperature T. A cell shows
the entropy of the result: 0 when one class is certain, and ln 4 = 1.386 when all are alike.

- **before** divides the scores by T, then takes the softmax.
- **after** takes the softmax, divides the probabilities by T, and scales them to sum to 1.

How cold is certain, and how hot is uniform? Afterwards, try the tied scores.
"""

import numpy as np

from drills.experiments.author import Array, Choice, Conclusion, Experiment, Sweep, edge
from drills.numerics.stable import entropy, softmax

SCORES = {
    "plain": np.array([2, 1, 0.1, -1]),
    "tenfold": np.array([20.0, 10, 1, -10]),
    "tied": np.array([2, 2, 0.1, -1]),
}
HOTTEST = 1e6


def before(temperature: float, scores: Array) -> Array:
    return softmax(scores / temperature)


def after(temperature: float, scores: Array) -> Array:
    p = softmax(scores) / temperature
    return np.asarray(p / p.sum())


def judge(result: Array) -> tuple[float | None, str]:
    if not (np.isclose(result.sum(), 1) and result.min() >= 0):
        return None, "broken"
    nats = float(entropy(result))
    share = nats / np.log(len(result))
    return nats, "certain" if share < 0.1 else "uniform" if share > 0.9 else "mixed"


def conclude(scores: Array) -> Conclusion:
    def status(temperature: float) -> str:
        return judge(before(max(temperature, 1 / HOTTEST), scores))[1]

    floor, coldest = judge(before(1 / HOTTEST, scores))
    _, uniform = edge(lambda t: status(t) == "uniform", high=HOTTEST)
    findings = {"entropy_floor": floor, "last_certain": None, "first_uniform": uniform}
    if coldest == "certain":
        findings["last_certain"], _ = edge(lambda t: status(t) != "certain", high=HOTTEST)
        cold = f"These scores are certain up to T = {findings['last_certain']:.3g}, and"
    else:
        cold = f"No temperature breaks a tie, so the entropy stays above {floor:.3g}. It is"
    return findings, (
        f"{cold} near uniform from T = {uniform:.3g}. Dividing after the softmax changes "
        "nothing, because T cancels."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "temperature", "The divisor T", "0.01, 0.2, 0.5, 1, 2.5, 100", low=1 / HOTTEST, high=HOTTEST
    ),
    settings={
        "scores": Choice("plain: [2, 1, 0.1, −1]; tenfold: 10× that; tied: [2, 2, 0.1, −1]", SCORES)
    },
    variants={"before": before, "after": after},
    judge=judge,
    question="How spread out is softmax(scores / T) at each temperature?",
    statuses={
        "certain": "Entropy under 10% of its maximum",
        "mixed": "Entropy from 10% to 90% of its maximum",
        "uniform": "Entropy over 90% of its maximum",
        "broken": "Not probabilities that sum to 1",
    },
    conclude=conclude,
    labels={
        "entropy_floor": "lowest entropy",
        "last_certain": "highest T that is certain",
        "first_uniform": "lowest T near uniform",
    },
    drill="softmax-temperature",
    yours=lambda function, temperature, scores: function(scores, temperature),
    log_x=True,
)
