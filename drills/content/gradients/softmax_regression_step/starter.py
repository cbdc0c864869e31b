import numpy as np


def softmax_regression_step(
    X: np.ndarray, targets: np.ndarray, W: np.ndarray, b: np.ndarray, learning_rate: float
) -> tuple[np.ndarray, np.ndarray]:
    """The weights and bias after one step of gradient descent."""
    raise NotImplementedError
