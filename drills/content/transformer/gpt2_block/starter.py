import numpy as np

from drills.earlier import gelu, layer_norm, multi_head_attention


def gpt2_block(x: np.ndarray, params: dict, heads: int) -> np.ndarray:
    """The residual stream (B, T, D) after one block."""
    raise NotImplementedError
