import numpy as np

from drills.earlier import sigmoid


def silu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The value x·σ(x) and its slope, entry by entry."""
    s = sigmoid(x)
    value = x * s
    return value, s + value * (1 - s)
