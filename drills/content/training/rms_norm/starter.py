import numpy as np


def rms_norm(x: np.ndarray, gain: np.ndarray, eps: float = 1e-5) -> np.ndarray:
    """Divide each vector of x (..., D) by its root mean square, then apply the gain."""
    raise NotImplementedError
