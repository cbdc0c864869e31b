import numpy as np

from drills.earlier import batched_attention, rope, split_heads


def multi_head_attention(
    x: np.ndarray,
    params: dict,
    heads: int,
    mask: np.ndarray,
    positions: np.ndarray | None = None,
    source: np.ndarray | None = None,
) -> tuple[np.ndarray, dict]:
    """The output (B, T, D), and the arrays that the backward pass will need."""
    raise NotImplementedError
