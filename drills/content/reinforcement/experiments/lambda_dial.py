"""How much credit reaches the first token?

An answer has 100 tokens. The first one settles whether it will be right, which happens half the
time, and the reward comes at the last. This answer was right, so its first token truly earned an
advantage of 0.5. A cell shows the share of that which GAE gives it, with γ = 1.

- **untrained** has a critic that says 0.5 everywhere.
- **perfect** has one that says 0.5 before the first token, and 1 after it.
"""

from collections.abc import Callable, Sequence

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

CHANCE = 0.5


def credit(
    gae: Callable[..., Sequence[Array]], lam: float, tokens: int, later_value: float = CHANCE
) -> float:
    is_last = np.arange(tokens) == tokens - 1
    values = np.full(tokens, later_value)
    values[0] = CHANCE
    advantages, _ = gae(is_last.astype(float), values, is_last, 0.0, 1.0, lam)
    return float(advantages[0] / (1 - CHANCE))


def judge(result: float) -> tuple[float, str]:
    return result, "most" if result > 0.5 else "some" if result > 0.01 else "hardly-any"


def conclude(tokens: int) -> Conclusion:
    needed = 0.5 ** (1 / (tokens - 1))
    return {"lambda_for_half": needed}, (
        f"An untrained critic is surprised only at the end, and each step back multiplies that by "
        f"λ. For half to reach the first of {tokens} tokens, λ must be {needed:.4f}. A perfect "
        "critic is surprised at the token that mattered, so λ makes no difference to it."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("lam", "λ", "0.5, 0.9, 0.95, 0.99, 0.999, 1", low=0, high=1, most=20),
    settings={"tokens": Number("Tokens in the answer", 100, low=2, high=2000, whole=True)},
    variants={
        "untrained": lambda lam, tokens: credit(drill.gae, lam, tokens),
        "perfect": lambda lam, tokens: credit(drill.gae, lam, tokens, later_value=1.0),
    },
    judge=judge,
    question="With the untrained critic, how much of its credit does the first token get?",
    statuses={"hardly-any": "1% or less", "some": "From 1% to half", "most": "Over half"},
    conclude=conclude,
    labels={"lambda_for_half": "λ that passes back half"},
    drill="gae",
    as_is=True,
    yours=lambda function, lam, tokens: credit(function, lam, tokens),
)
