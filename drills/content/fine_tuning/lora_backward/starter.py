import numpy as np

from drills.earlier import linear_backward


def lora_backward(
    d_out: np.ndarray, x: np.ndarray, W: np.ndarray, A: np.ndarray, B: np.ndarray, alpha: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The gradients (dx, dA, dB) of out = x @ (W + alpha / rank · A @ B)."""
    raise NotImplementedError
