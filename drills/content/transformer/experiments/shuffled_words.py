"""Does attention know the order of the words?

Six tokens go through some layers of attention, with random weights. Each layer's result is added to
its input. Then the first five are shuffled, and all is run again. A cell shows how much the *last*
token's output changes, as a share of its size.

- **causal** has the causal mask, and no positions.
- **no-mask** has no mask, and no positions.
- **rope** has the mask and RoPE.

The last token may see all the others, with the mask or without it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Attend = Callable[..., Any]

WIDTH, HEADS = 16, 2
SHUFFLED = [3, 0, 4, 2, 1, 5]
PLACES = np.arange(len(SHUFFLED))
CAUSAL = np.tri(len(SHUFFLED), dtype=bool)


def change(attend: Attend, layers: int, mask: Array, positions: Array | None = None) -> float:
    rng = np.random.default_rng(0)
    text = rng.normal(size=(len(SHUFFLED), WIDTH))
    x = np.stack([text, text[SHUFFLED]])
    for _ in range(layers):
        params = {f"W{name}": rng.normal(0, WIDTH**-0.5, (WIDTH, WIDTH)) for name in "qkvo"}
        x = x + attend(x, params, HEADS, mask, positions, None)[0]
    first, second = x[:, -1]
    return round(float(np.linalg.norm(first - second) / np.linalg.norm(first)), 9)


def judge(result: float) -> tuple[float, str]:
    return result, "same" if result < 1e-6 else "differs"


def conclude(table: Table) -> Conclusion:
    unmasked = change(drill.multi_head_attention, int(table.largest_input), CAUSAL | True)
    return {"change_with_no_mask": unmasked}, (
        "Attention is a weighted sum, and a sum has no order. With no mask, a shuffle only moves "
        "the outputs about, at any depth. A causal mask gives each earlier token a different "
        "set to read, and from the second layer on the last token reads the results of that. "
        "RoPE shows the order to the very first layer."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("layers", "Layers", "1, 2, 3, 4, 6", low=1, high=8, whole=True),
    variants={
        "causal": lambda layers: change(drill.multi_head_attention, layers, CAUSAL),
        "no-mask": lambda layers: change(drill.multi_head_attention, layers, CAUSAL | True),
        "rope": lambda layers: change(drill.multi_head_attention, layers, CAUSAL, PLACES),
    },
    judge=judge,
    question="With a causal mask and no positions, does the shuffle change the last output?",
    statuses={"same": "Not beyond rounding", "differs": "By a millionth or more"},
    conclude=conclude,
    drill="multi-head-attention",
    yours=lambda function, layers: change(function, layers, CAUSAL, PLACES),
    as_is=True,
)
