"""GPTs small enough to read, for the cases of drills that take a whole model."""

import numpy as np

from drills.author import Array, Dict, Floats, Tuple

ENDS = {"embedding": "V D", "final_gain": "D", "unembedding": "D V"}
BLOCK = dict.fromkeys(("Wq", "Wk", "Wv", "Wo"), "D D") | {
    "W_gate": "D F",
    "W_up": "D F",
    "W_down": "F D",
    "attention_gain": "D",
    "swiglu_gain": "D",
}


def _block(n: int) -> dict[str, str]:
    return {f"{n}.{name}": axes for name, axes in BLOCK.items()}


def _floats(layout: dict[str, str]) -> dict[str, Floats]:
    return {name: Floats(axes, scale=0.3) for name, axes in layout.items()}


GPT = Dict(_floats(ENDS | _block(0)), _floats(_block(1)))


def chats(axes: str) -> Tuple:
    """What sft_batch returns: inputs, targets and a mask."""
    ids = Array(axes, "indices", into="V")
    return Tuple(ids, ids, Array(axes, "mask"))


def tiny_gpt(seed: int, blocks: int = 1, dtype: str = "float64") -> dict[str, np.ndarray]:
    """It has three tokens, and suits one head or two."""
    rng, lengths = np.random.default_rng(seed), {"V": 3, "D": 4, "F": 3}
    layout = ENDS | {name: axes for n in range(blocks) for name, axes in _block(n).items()}
    return {
        name: rng.uniform(-1, 1, [lengths[axis] for axis in axes.split()]).round(1).astype(dtype)
        for name, axes in layout.items()
    }
