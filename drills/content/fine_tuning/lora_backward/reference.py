import numpy as np

from drills.earlier import linear_backward


def lora_backward(
    d_out: np.ndarray, x: np.ndarray, W: np.ndarray, A: np.ndarray, B: np.ndarray, alpha: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dx, dA, dB) of out = x @ (W + alpha / rank · A @ B).

    W is frozen, so it gets no gradient, but dx still passes through it.
    """
    rank = A.shape[1]
    d_narrow, dB, _ = linear_backward(alpha / rank * d_out, x @ A, B)
    dx, dA, _ = linear_backward(d_narrow, x, A)
    return d_out @ W.T + dx, dA, dB
