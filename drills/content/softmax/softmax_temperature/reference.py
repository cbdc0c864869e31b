import numpy as np


def softmax_temperature(x: np.ndarray, temperature: float) -> np.ndarray:
    """Softmax of x / temperature along the last axis."""
    shifted = x - x.max(axis=-1, keepdims=True)
    weights = np.exp(shifted / temperature)
    return weights / weights.sum(axis=-1, keepdims=True)
