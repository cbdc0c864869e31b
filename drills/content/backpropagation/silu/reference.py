import numpy as np

from drills.earlier import sigmoid


def silu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The value x·σ(x) and its slope, entry by entry."""
    s = np.asarray(sigmoid(x), x.dtype)  # day 4's sigmoid may answer in float64
    value = x * s
    return value, s + value * (1 - s)
