import numpy as np


def sigmoid(x: np.ndarray) -> np.ndarray:
    """Turn each score into a probability."""
    small = np.exp(-np.abs(x))
    return np.where(x >= 0, 1, small) / (1 + small)
