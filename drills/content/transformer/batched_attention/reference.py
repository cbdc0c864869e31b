import math

import numpy as np

from drills.earlier import softmax


def batched_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Attention's output (..., T, hv) and its weights (..., T, S), which the backward pass needs.

    Q is (..., T, h), K is (..., S, h) and V is (..., S, hv). The mask broadcasts to (..., T, S).
    It is True where a query may see a key, and every query sees at least one.
    """
    scores = Q @ K.mT / math.sqrt(Q.shape[-1])
    weights = softmax(np.where(mask, scores, -np.inf))
    return weights @ V, weights
