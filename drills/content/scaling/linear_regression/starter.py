import numpy as np


def linear_regression(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    """The w (D,) and b that make the mean of (X @ w + b − y)² least, for X (N, D) and y (N,)."""
    raise NotImplementedError
