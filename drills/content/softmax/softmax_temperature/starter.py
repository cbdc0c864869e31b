import numpy as np


def softmax_temperature(x: np.ndarray, temperature: float) -> np.ndarray:
    """Softmax of x / temperature along the last axis."""
    raise NotImplementedError
