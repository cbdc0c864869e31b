"""Does the tile change the answer?

One head attends causally over 96 tokens, a tile of scores at a time. A cell shows the largest gap
from plain attention, whose outputs are about 1 in size.

- **averaged** gives each tile of keys its own softmax, and takes the mean of the tiles' outputs.
- **rescaled** carries a running maximum, total and weighted sum from tile to tile.

The findings show what a tile saves on a longer text.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

TOKENS = 96
Q, K, V = np.random.default_rng(0).normal(size=(3, TOKENS, 8))
CAUSAL = np.tri(TOKENS, dtype=bool)
FLOAT32_KIB = 4 / 1024


def averaged(Q: Array, K: Array, V: Array, mask: Array, tile: int) -> Array:
    total, parts = np.zeros_like(V), np.zeros((len(Q), 1))
    for left in range(0, len(K), tile):
        keys = slice(left, left + tile)
        rows = mask[:, keys].any(axis=1)
        total[rows] += drill.batched_attention(Q[rows], K[keys], V[keys], mask[rows, keys])[0]
        parts[rows] += 1
    return total / parts


def gap(attend: Callable[..., Array], tile: int) -> float:
    plain = drill.batched_attention(Q, K, V, CAUSAL)[0]
    tiled = attend(Q.copy(), K.copy(), V.copy(), CAUSAL.copy(), tile)
    return float(np.abs(tiled - plain).max().round(12))


def conclude(table: Table, length: int) -> Conclusion:
    tile = min(int(table.largest_input), length)
    whole, tiled = length**2 * FLOAT32_KIB, tile**2 * FLOAT32_KIB
    return {"whole_kib": whole, "tile_kib": tiled}, (
        "Rescaling is exact at every size, so the tile can be chosen to suit the hardware. A mean "
        "of separate softmaxes is right only while one tile holds every key. For "
        f"{length:,} tokens in float32, all the scores take {whole:,.0f} KiB, and a tile of "
        f"{tile} takes {tiled:,.3g} KiB."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "tile", "Side of a tile", "4, 16, 50, 95, 96, 128", low=2, high=256, whole=True, most=12
    ),
    settings={"length": Number("Tokens in the longer text", 4096, low=16, high=10**6, whole=True)},
    variants={
        "averaged": lambda tile: gap(averaged, tile),
        "rescaled": lambda tile: gap(drill.flash_attention, tile),
    },
    judge=lambda result: (result, "same" if result < 1e-9 else "differs"),
    question="Does the mean of the tiles' outputs equal plain attention?",
    statuses={"same": "Equal, but for rounding", "differs": "Another answer"},
    conclude=conclude,
    labels={"whole_kib": "KiB for all the scores", "tile_kib": "KiB for the largest tile"},
    drill="flash-attention",
    yours=lambda function, tile: gap(function, tile),
    as_is=True,
)
