import numpy as np


def relu_network(
    X: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray
) -> np.ndarray:
    """The logits of a linear layer, a ReLU and another linear layer."""
    raise NotImplementedError
