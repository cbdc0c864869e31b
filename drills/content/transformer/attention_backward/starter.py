import math

import numpy as np

from drills.earlier import softmax_backward


def attention_backward(
    d_out: np.ndarray, Q: np.ndarray, K: np.ndarray, V: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dQ, dK, dV), in the shapes of Q, K and V."""
    raise NotImplementedError
