import numpy as np

from drills.earlier import linear_layer


def lora_linear(
    x: np.ndarray, W: np.ndarray, A: np.ndarray, B: np.ndarray, alpha: float
) -> np.ndarray:
    """x @ (W + alpha / rank · A @ B), without ever building A @ B."""
    raise NotImplementedError
