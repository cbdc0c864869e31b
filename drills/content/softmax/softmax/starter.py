import numpy as np


def softmax(x: np.ndarray) -> np.ndarray:
    """Turn scores into probabilities along the last axis."""
    raise NotImplementedError
