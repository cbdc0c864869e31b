import numpy as np

from drills.earlier import attention_backward, linear_backward, rope, split_heads

type Arrays = dict[str, np.ndarray]


def multi_head_backward(
    d_out: np.ndarray, params: Arrays, saved: Arrays, positions: np.ndarray | None = None
) -> tuple[np.ndarray, Arrays]:
    """dx, and the gradients of the four matrices, from what multi_head_attention saved."""
    raise NotImplementedError
