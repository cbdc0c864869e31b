import numpy as np


def layer_norm(x: np.ndarray, gain: np.ndarray, bias: np.ndarray, eps: float = 1e-5) -> np.ndarray:
    """Normalise x (..., D) along its last axis, then apply the gain and the bias."""
    raise NotImplementedError
