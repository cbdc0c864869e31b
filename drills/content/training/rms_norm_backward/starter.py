import numpy as np


def rms_norm_backward(
    d_out: np.ndarray, x: np.ndarray, gain: np.ndarray, eps: float = 1e-5
) -> tuple[np.ndarray, np.ndarray]:
    """The gradients (dx, d_gain) of out = x / √(mean(x²) + eps) · gain."""
    raise NotImplementedError
