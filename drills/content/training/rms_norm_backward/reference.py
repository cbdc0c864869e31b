import numpy as np


def rms_norm_backward(
    d_out: np.ndarray, x: np.ndarray, gain: np.ndarray, eps: float = 1e-5
) -> tuple[np.ndarray, np.ndarray]:
    """The gradients (dx, d_gain) of out = x / √(mean(x²) + eps) · gain, for x (..., width)."""
    width = x.shape[-1]
    rms = np.sqrt(np.vecdot(x, x)[..., None] / width + eps)
    normed = x / rms
    d_normed = d_out * gain
    along_x = np.vecdot(d_normed, normed)[..., None] / width
    dx = (d_normed - normed * along_x) / rms
    return dx, (d_out * normed).reshape(-1, width).sum(axis=0)
