import numpy as np


def my_function(x: np.ndarray) -> np.ndarray:
    """Subtract from each row its own mean."""
    raise NotImplementedError
