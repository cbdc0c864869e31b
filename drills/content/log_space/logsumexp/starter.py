import numpy as np


def logsumexp(x: np.ndarray) -> np.ndarray:
    """ln Σ exp(x) along the last axis: one number for each row."""
    raise NotImplementedError
