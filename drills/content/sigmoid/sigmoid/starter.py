import numpy as np


def sigmoid(x: np.ndarray) -> np.ndarray:
    """Turn each score into a probability."""
    raise NotImplementedError
