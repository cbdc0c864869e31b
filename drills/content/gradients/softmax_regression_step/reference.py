import numpy as np


def softmax_regression_step(
    X: np.ndarray, targets: np.ndarray, W: np.ndarray, b: np.ndarray, learning_rate: float
) -> tuple[np.ndarray, np.ndarray]:
    """The weights and bias after one step of gradient descent."""
    logits = X @ W + b
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    p = weights / weights.sum(axis=-1, keepdims=True)
    y = targets[:, None] == np.arange(len(b))
    G = (p - y) / len(X)
    return W - learning_rate * X.T @ G, b - learning_rate * G.sum(axis=0)
