import numpy as np


def linear_backward(
    d_out: np.ndarray, x: np.ndarray, W: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dx, dW, db) of out = x @ W + b, from d_out, the gradient of out.

    x is (..., inputs) and d_out is (..., outputs). Every row of x used the same W and b, so
    their gradients are summed over all the leading axes.
    """
    rows = x.reshape(-1, x.shape[-1])
    d_rows = d_out.reshape(-1, d_out.shape[-1])
    dx = (d_rows @ W.T).reshape(x.shape)
    return dx, rows.T @ d_rows, d_rows.sum(axis=0)
