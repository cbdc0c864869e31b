import numpy as np

from drills.earlier import batched_attention


def sliding_window_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, window: int
) -> np.ndarray:
    """Attention in which a query sees its own token and the window − 1 before it."""
    raise NotImplementedError
