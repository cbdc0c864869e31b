import numpy as np


def rope(x: np.ndarray, positions: np.ndarray, base: float = 10_000.0) -> np.ndarray:
    """Turn each pair of neighbours in x (..., T, h) by an angle that grows with its position.

    h is even, and positions (T,) may be negative. Pair i is (x[2i], x[2i + 1]), and it turns
    anticlockwise by position · base^(−2i/h).
    """
    h = x.shape[-1]
    angles = positions[:, None] * base ** (-np.arange(0, h, 2) / h)
    cos, sin = np.cos(angles).astype(x.dtype), np.sin(angles).astype(x.dtype)
    a, b = x[..., 0::2].copy(), x[..., 1::2].copy()  # packed, they multiply faster
    turned = np.stack([a * cos - b * sin, a * sin + b * cos], axis=-1)
    return turned.reshape(x.shape)
