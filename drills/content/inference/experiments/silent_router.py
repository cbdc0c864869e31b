"""Can the router learn?

Eight tokens go through a layer of 6 experts, and the loss is the squared distance to some targets.
A cell shows the size of the router's gradient, measured by nudging each of its weights.

- **rescaled** makes the k chosen gates sum to 1, as the drill does.
- **raw** keeps their softmax probabilities as they are.
- **balance** is the gradient of the load-balancing loss alone.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep

TOKENS, WIDTH, COUNT = 8, 2, 6
NUDGE = 1e-6
RNG = np.random.default_rng(0)
X, TARGETS = RNG.normal(size=(2, TOKENS, WIDTH))
ROUTER = RNG.normal(size=(WIDTH, COUNT))
EXPERTS = [
    {name: RNG.normal(size=(WIDTH, WIDTH)) for name in ("W_gate", "W_up", "W_down")}
    for _ in range(COUNT)
]


def gradient_size(loss: Callable[[Array], float]) -> float:
    nudges = NUDGE * np.eye(ROUTER.size).reshape(-1, *ROUTER.shape)
    slopes = [(loss(ROUTER + nudge) - loss(ROUTER - nudge)) / (2 * NUDGE) for nudge in nudges]
    return round(float(np.linalg.norm(slopes)), 6)


def from_the_task(layer: Callable[..., Array], k: int) -> float:
    return gradient_size(lambda router: np.square(layer(X, router, EXPERTS, k) - TARGETS).mean())


def raw_layer(x: Array, router: Array, experts: list[dict[str, Array]], k: int) -> Array:
    kept = np.sort(drill.softmax(x @ router))[:, -k:].sum(axis=1, keepdims=True)
    out: Array = kept * drill.moe_layer(x, router, experts, k)
    return out


def conclude() -> Conclusion:
    rescaled, raw = from_the_task(drill.moe_layer, 1), from_the_task(raw_layer, 1)
    return {"rescaled_at_one": rescaled, "raw_at_one": raw}, (
        "A choice has no slope, so the task reaches the router only through the gates. A lone "
        "rescaled gate is p / p = 1, whatever the router says. Models with one expert for each "
        f"token therefore keep the raw gate. With all {COUNT} chosen, the load is always even, and "
        "it is the balancing loss that falls silent."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "k", "Experts for each token", "1, 2, 3, 4, 6", low=1, high=COUNT, whole=True, most=COUNT
    ),
    variants={
        "rescaled": lambda k: from_the_task(drill.moe_layer, k),
        "raw": lambda k: from_the_task(raw_layer, k),
        "balance": lambda k: gradient_size(lambda router: drill.load_balance_loss(X @ router, k)),
    },
    judge=lambda result: (result, "learns" if result else "silent"),
    question="With rescaled gates, does the task give the router a gradient?",
    statuses={"learns": "It has a gradient", "silent": "Its gradient is 0"},
    conclude=conclude,
    labels={"rescaled_at_one": "rescaled gate, k = 1", "raw_at_one": "raw gate, k = 1"},
    drill="moe-layer",
    yours=lambda function, k: from_the_task(function, k),
    as_is=True,
)
