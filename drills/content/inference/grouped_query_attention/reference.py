import numpy as np

from drills.earlier import batched_attention


def grouped_query_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray
) -> np.ndarray:
    """Attention for Q (B, H, T, h), where neighbouring heads share one of K and V (B, G, S, h)."""
    sharing = Q.shape[1] // K.shape[1]
    keys, values = np.repeat(K, sharing, axis=1), np.repeat(V, sharing, axis=1)
    return batched_attention(Q, keys, values, mask)[0]
