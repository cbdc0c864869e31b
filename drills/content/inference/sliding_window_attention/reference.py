import numpy as np

from drills.earlier import batched_attention


def sliding_window_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, window: int
) -> np.ndarray:
    """Each of the last T of S tokens attends to itself and the window − 1 tokens before it."""
    T, S = Q.shape[-2], K.shape[-2]
    back = np.arange(S - T, S)[:, None] - np.arange(S)
    return batched_attention(Q, K, V, (back >= 0) & (back < window))[0]
