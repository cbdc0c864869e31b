import numpy as np


def linear_attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray) -> np.ndarray:
    """Causal linear attention (T, hv), from running sums over the keys."""
    raise NotImplementedError
