"""The price of a finer grid

A picture of 96 × 96 pixels is cut into square patches, and each becomes a token. Attention then
scores every token against every token. A cell shows the number of scores, as a multiple of the
number for patches of side 16. A side that does not divide 96 leaves a strip of the picture unused.

- **patches** cuts the picture up and applies a linear layer.
- **conv** slides the same weights over it as kernels, with the patch's side as the stride.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

SIDE, CHANNELS, WIDTH = 96, 3, 8
USUAL_TOKENS = (SIDE // 16) ** 2


def picture_and_kernels(patch: int) -> tuple[Array, Array]:
    rng, side = np.random.default_rng(0), SIDE - SIDE % patch
    return rng.random((1, side, side, CHANNELS)), rng.normal(size=(patch, patch, CHANNELS, WIDTH))


def convolve(images: Array, W: Array, b: Array, patch: int) -> Array:
    maps = drill.conv2d(images, W.reshape(patch, patch, CHANNELS, WIDTH), patch, 0)
    return np.reshape(maps + b, (1, -1, WIDTH))


def measured(embed: Callable[..., Array], patch: int) -> list[float]:
    """The relative number of scores, and how far the tokens are from the convolution's."""
    images, kernels = picture_and_kernels(patch)
    layer = images, kernels.reshape(-1, WIDTH), np.zeros(WIDTH), patch
    tokens, expected = np.asarray(embed(*layer)), convolve(*layer)
    gap = np.abs(tokens - expected).max() if tokens.shape == expected.shape else np.inf
    return [(tokens.size / WIDTH / USUAL_TOKENS) ** 2, float(gap)]


def judge(result: list[float]) -> tuple[float, str]:
    cost, gap = result
    if not gap < 1e-6:
        return cost, "differs"
    return (
        cost,
        "less" if cost < 1 else "few" if cost < 10 else "tens" if cost < 100 else "hundreds",
    )


def conclude(table: Table) -> Conclusion:
    gap = measured(drill.patch_embedding, int(table.largest_input))[1]
    return {"gap": gap}, (
        "The two layers add up the same products, so they give the same tokens. Halving the side "
        "of a patch makes 4 times the tokens, and so 16 times the scores."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("patch", "A patch's side", "32, 16, 12, 8, 4", low=2, high=96, whole=True, most=12),
    variants={
        "patches": lambda patch: measured(drill.patch_embedding, patch),
        "conv": lambda patch: measured(convolve, patch),
    },
    judge=judge,
    question="How many times as many scores as with patches of side 16?",
    statuses={
        "less": "Fewer scores",
        "few": "From 1 to 10 times",
        "tens": "From 10 to 100 times",
        "hundreds": "100 times or more",
        "differs": "The tokens are not the convolution's",
    },
    conclude=conclude,
    labels={"gap": "largest gap between the two layers"},
    drill="patch-embedding",
    yours=lambda function, patch: measured(function, patch),
    log_x=True,
    log_y=True,
)
