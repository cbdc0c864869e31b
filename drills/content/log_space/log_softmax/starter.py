import numpy as np


def log_softmax(x: np.ndarray) -> np.ndarray:
    """Log-probabilities from scores, along the last axis."""
    raise NotImplementedError
