import math

import numpy as np


def batched_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Attention's output (..., T, hv) and its weights (..., T, S), which the backward pass needs.

    Q is (..., T, h), K is (..., S, h) and V is (..., S, hv). The mask broadcasts to (..., T, S).
    It is True where a query may see a key, and every query sees at least one.
    """
    scores = np.where(mask, Q @ K.mT / math.sqrt(Q.shape[-1]), -np.inf)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights @ V, weights
