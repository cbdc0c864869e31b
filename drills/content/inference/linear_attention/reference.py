import numpy as np


def features(x: np.ndarray) -> np.ndarray:
    return np.where(x > 0, x + 1, np.exp(np.minimum(x, 0)))


def linear_attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray) -> np.ndarray:
    """Causal attention with weights φ(q) · φ(k), for Q and K (T, h) and V (T, hv)."""
    q, k = features(Q), features(K)
    memory = np.cumsum(k[:, :, None] * V[:, None, :], axis=0)
    total = np.cumsum(k, axis=0)
    return (q[:, :, None] * memory).sum(axis=1) / np.vecdot(q, total)[:, None]
