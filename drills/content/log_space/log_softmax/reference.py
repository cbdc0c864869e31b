import numpy as np


def log_softmax(x: np.ndarray) -> np.ndarray:
    """Log-probabilities from scores, along the last axis."""
    shifted = x - x.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
