import math

import numpy as np

from drills.earlier import softmax_backward


def attention_backward(
    d_out: np.ndarray, Q: np.ndarray, K: np.ndarray, V: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dQ, dK, dV), where (out, weights) came from batched_attention(Q, K, V, mask).

    The mask is not needed: a hidden key has weight 0, and so its score gets no gradient.
    """
    dV = weights.mT @ d_out
    d_scores = softmax_backward(d_out @ V.mT, weights) / math.sqrt(Q.shape[-1])
    return d_scores @ K, d_scores.mT @ Q, dV
