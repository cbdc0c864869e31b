"""How many tokens does top-p keep?

A vocabulary of 50,000 tokens has a long tail: at temperature 1, the token of rank r has a
probability in proportion to 1 / r². Top-p keeps the fewest tokens whose probabilities reach `p`,
0.9 to begin with. A cell shows how many that is.

- **top-p** applies the temperature, then cuts.
- **cut-first** cuts, then applies the temperature.
- **top-half** is **top-p** with p = 0.5.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep
from drills.numerics.stable import softmax

VOCABULARY = 50_000
SORTED_SCORES = -2 * np.log(np.arange(1, VOCABULARY + 1))


def kept(temperature: float, p: float) -> int:
    running = softmax(SORTED_SCORES / temperature).cumsum()
    return min(int(np.searchsorted(running, p)) + 1, VOCABULARY)


def kept_by(function: Callable[..., Array], temperature: float, p: float) -> int:
    trimmed = function(softmax(SORTED_SCORES / temperature), p)
    if not (trimmed > 0).any():
        raise ValueError("it keeps no token")
    return int((trimmed > 0).sum())


def judge(result: int) -> tuple[int, str]:
    if result == 1:
        return result, "one"
    return result, "few" if result <= 20 else "many" if result <= 5000 else "flood"


def conclude(p: float) -> Conclusion:
    cool, plain, hot = (kept(temperature, p) for temperature in (0.5, 1, 2))
    return {"kept_at_half": cool, "kept_at_1": plain, "kept_at_2": hot}, (
        f"With p = {p:g}, top-p keeps {cool:,} of the tokens at temperature 0.5, {plain:,} at 1 "
        f"and {hot:,} at 2. Heat lifts each token of the tail only a little, but there are very "
        f"many of them. Cutting first keeps {plain:,} at any temperature."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "temperature", "The divisor T", "0.5, 0.7, 1, 1.5, 2, 3", low=0.01, high=100, most=100
    ),
    settings={"p": Number("The probability that the kept tokens must reach", 0.9, low=0, high=1)},
    variants={
        "top-p": kept,
        "cut-first": lambda p: kept(1, p),
        "top-half": lambda temperature: kept(temperature, 0.5),
    },
    judge=judge,
    question="How many tokens does top-p keep at each temperature?",
    statuses={
        "one": "A single token, so sampling is greedy",
        "few": "2 to 20 tokens",
        "many": "21 to 5,000 tokens",
        "flood": "More than 5,000 tokens",
    },
    conclude=conclude,
    labels={
        "kept_at_half": "tokens kept at T = 0.5",
        "kept_at_1": "tokens kept at T = 1",
        "kept_at_2": "tokens kept at T = 2",
    },
    drill="top-p",
    yours=kept_by,
    log_y=True,
)
