"""Attention without the skip

Sixteen unrelated tokens go through layers of causal attention, each after an RMSNorm, with random
weights. A cell shows how alike the tokens end up: the mean cosine between two of them. It is 0 for
unrelated directions, and 1 when all point the same way.

- **replaced** passes on only what attention returns.
- **added** adds that to the stream, as a block does.

Yours is your `transformer_block`, with `W_down` set to 0 so that its second half adds nothing.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Params = dict[str, Array]
type Layer = Callable[[Array, Params, int], Any]

TOKENS, WIDTH, HEADS = 16, 48, 4
IDLE_HALF = {
    "W_gate": np.zeros((WIDTH, 1)),
    "W_up": np.zeros((WIDTH, 1)),
    "W_down": np.zeros((1, WIDTH)),
    "swiglu_gain": np.ones(WIDTH),
}


def attention_alone(x: Array, params: Params, heads: int) -> Any:
    normed, causal = drill.rms_norm(x, params["attention_gain"]), np.tri(TOKENS, dtype=bool)
    return drill.multi_head_attention(normed, params, heads, causal, np.arange(TOKENS))


def likeness(layer: Layer, layers: int) -> float:
    rng = np.random.default_rng(0)
    x = rng.normal(size=(1, TOKENS, WIDTH))
    for _ in range(layers):
        params = {f"W{name}": rng.normal(0, WIDTH**-0.5, (WIDTH, WIDTH)) for name in "qkvo"}
        x = np.asarray(layer(x, params | IDLE_HALF | {"attention_gain": np.ones(WIDTH)}, HEADS)[0])
    directions = x[0] / np.linalg.norm(x[0], axis=-1, keepdims=True)
    return float((directions @ directions.T)[np.triu_indices(TOKENS, 1)].mean())


def judge(result: float) -> tuple[float, str]:
    return result, "distinct" if result < 0.7 else "alike" if result < 0.95 else "merged"


def conclude(table: Table) -> Conclusion:
    layers = int(table.largest_input)
    without, kept = likeness(attention_alone, layers), likeness(drill.transformer_block, layers)
    return {"without_the_skip": without, "with_the_skip": kept}, (
        f"At a depth of {layers}, the mean cosine is {without:.2f} without the skip and {kept:.2f} "
        "with it. Attention averages, and averages of averages soon agree. The skip keeps each "
        "token's own vector in the stream, beside whatever it has gathered."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("layers", "Layers", "0, 1, 2, 4, 8", low=0, high=48, whole=True, most=12),
    variants={
        "replaced": lambda layers: likeness(attention_alone, layers),
        "added": lambda layers: likeness(drill.transformer_block, layers),
    },
    judge=judge,
    question="Without the skip, how alike are the tokens after this many layers?",
    statuses={
        "distinct": "A mean cosine under 0.7",
        "alike": "From 0.7 to 0.95",
        "merged": "0.95 or more: nearly one vector",
    },
    conclude=conclude,
    drill="transformer-block",
    yours=lambda function, layers: likeness(function, layers),
    as_is=True,
)
