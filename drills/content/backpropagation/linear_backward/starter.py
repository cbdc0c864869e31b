import numpy as np


def linear_backward(
    d_out: np.ndarray, x: np.ndarray, W: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dx, dW, db) of out = x @ W + b, from d_out, the gradient of out."""
    raise NotImplementedError
