import numpy as np

from drills.earlier import cross_entropy_grad, cross_entropy_logits, linear_backward, linear_layer

# cross_entropy_grad(logits, targets) -> d_logits, already divided by N
# cross_entropy_logits(logits, targets) -> the mean loss
# linear_backward(d_out, x, W) -> (dx, dW, db)
# linear_layer(x, W, b) -> out


def mlp_backward(X: np.ndarray, targets: np.ndarray, params: dict) -> tuple[float, dict]:
    """The mean cross-entropy of a ReLU network, and its gradient under each key of params."""
    raise NotImplementedError
