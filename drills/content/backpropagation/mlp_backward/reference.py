import numpy as np

from drills.earlier import cross_entropy_grad, cross_entropy_logits, linear_backward, linear_layer

type Params = dict[str, np.ndarray]


def mlp_backward(X: np.ndarray, targets: np.ndarray, params: Params) -> tuple[float, Params]:
    """The mean cross-entropy of a ReLU network, and its gradient under each key of params.

    X is (examples, inputs) and targets holds a class for each example. params holds "W1", "b1",
    "W2", "b2" and so on, for one layer or more. A ReLU follows every layer but the last, and its
    slope at 0 is 0.
    """
    depth = len(params) // 2
    inputs = {1: X}
    for n in range(1, depth):
        inputs[n + 1] = np.maximum(linear_layer(inputs[n], params[f"W{n}"], params[f"b{n}"]), 0)
    logits = linear_layer(inputs[depth], params[f"W{depth}"], params[f"b{depth}"])

    grads = {}
    d_out = cross_entropy_grad(logits, targets)
    for n in range(depth, 0, -1):
        dx, grads[f"W{n}"], grads[f"b{n}"] = linear_backward(d_out, inputs[n], params[f"W{n}"])
        d_out = dx * (inputs[n] > 0)
    return cross_entropy_logits(logits, targets), grads
