import numpy as np

from drills.earlier import batched_attention


def grouped_query_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray
) -> np.ndarray:
    """Attention (B, H, T, h) in which neighbouring query heads share a head of K and V."""
    raise NotImplementedError
