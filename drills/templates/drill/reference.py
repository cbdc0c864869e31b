import numpy as np


def my_function(x: np.ndarray) -> np.ndarray:
    """Subtract from each row its own mean."""
    centred: np.ndarray = x - x.mean(axis=-1, keepdims=True)
    return centred
