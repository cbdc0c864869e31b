import numpy as np

from drills.earlier import cross_entropy_grad, cross_entropy_logits, linear_backward, linear_layer


def mlp_backward(X: np.ndarray, targets: np.ndarray, params: dict) -> tuple[float, dict]:
    """The mean cross-entropy of a ReLU network, and its gradient under each key of params."""
    raise NotImplementedError
