import numpy as np


def dropout(x: np.ndarray, p: float, rng: np.random.Generator, training: bool = True) -> np.ndarray:
    """Zero each entry on its own with probability p, and divide the others by 1 − p.

    0 ≤ p < 1. Outside training the values come back as they are.
    """
    if not training:
        return x
    kept = rng.random(x.shape) >= p
    return x * kept / (1 - p)
