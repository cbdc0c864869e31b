import numpy as np


def linear_regression(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    """The w (D,) and b that make the mean of (X @ w + b − y)² least, for X (N, D) and y (N,)."""
    x_mean, y_mean = X.mean(axis=0), y.mean()
    centred = X - x_mean
    w = np.linalg.solve(centred.T @ centred, centred.T @ (y - y_mean))
    return w, float(y_mean - x_mean @ w)
