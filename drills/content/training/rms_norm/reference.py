import numpy as np


def rms_norm(x: np.ndarray, gain: np.ndarray, eps: float = 1e-5) -> np.ndarray:
    """x / √(mean(x²) + eps) · gain along the last axis, for x (..., width) and gain (width,)."""
    mean_square = np.vecdot(x, x)[..., None] / x.shape[-1]
    return x / np.sqrt(mean_square + eps) * gain
