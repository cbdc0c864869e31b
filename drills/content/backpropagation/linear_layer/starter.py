import numpy as np


def linear_layer(x: np.ndarray, W: np.ndarray, b: np.ndarray | None = None) -> np.ndarray:
    """x @ W + b, for x (..., inputs), W (inputs, outputs) and b (outputs,), or None for no bias."""
    raise NotImplementedError
