import numpy as np

from drills.earlier import linear_layer


def lora_linear(
    x: np.ndarray, W: np.ndarray, A: np.ndarray, B: np.ndarray, alpha: float
) -> np.ndarray:
    """x @ (W + alpha / rank · A @ B), without ever building A @ B.

    x is (..., inputs), W is (inputs, outputs), A is (inputs, rank) and B is (rank, outputs).
    """
    rank = A.shape[1]
    return linear_layer(x, W) + alpha / rank * linear_layer(linear_layer(x, A), B)
