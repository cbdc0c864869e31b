import numpy as np


def softmax(x: np.ndarray) -> np.ndarray:
    """Turn scores into probabilities along the last axis."""
    shifted = x - x.max(axis=-1, keepdims=True)
    weights = np.exp(shifted)
    return weights / weights.sum(axis=-1, keepdims=True)
