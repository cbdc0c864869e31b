import numpy as np


def int8_linear(
    x_q: np.ndarray, x_scales: np.ndarray, W_q: np.ndarray, W_scales: np.ndarray
) -> np.ndarray:
    """x @ W from int8 numbers, in the dtype of the scales."""
    raise NotImplementedError
