import numpy as np

from drills.earlier import multi_head_attention, rms_norm, swiglu


def transformer_block(x: np.ndarray, params: dict, heads: int) -> tuple[np.ndarray, dict]:
    """The stream (B, T, D) after one block, and what the backward pass will need."""
    raise NotImplementedError
