import numpy as np


def logsumexp(x: np.ndarray) -> np.ndarray:
    """ln Σ exp(x) along the last axis: one number for each row."""
    peak = x.max(axis=-1, keepdims=True)
    total = np.exp(x - peak).sum(axis=-1)
    return peak[..., 0] + np.log(total)
