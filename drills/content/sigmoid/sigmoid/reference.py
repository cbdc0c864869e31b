import numpy as np


def sigmoid(x: np.ndarray) -> np.ndarray:
    """Turn each score into a probability."""
    top = np.exp(np.minimum(x, 0))  # 1 where x ≥ 0, and eˣ elsewhere
    return top / (1 + np.exp(-np.abs(x)))
