import numpy as np

from drills.earlier import linear_backward, topological_order, unbroadcast

# linear_backward(d_out, x, W) -> (dx, dW, db)
# topological_order(output, inputs_of) -> a list of nodes, inputs first
# unbroadcast(grad, shape) -> grad, summed down to that shape


class Tensor:
    """An array that remembers how it was made."""

    def __init__(self, data: np.ndarray) -> None:
        raise NotImplementedError

    def __add__(self, other: Tensor) -> Tensor:
        raise NotImplementedError

    def __mul__(self, other: Tensor) -> Tensor:
        raise NotImplementedError

    def __matmul__(self, other: Tensor) -> Tensor:
        raise NotImplementedError

    def relu(self) -> Tensor:
        raise NotImplementedError

    def backward(self, d_out: np.ndarray) -> None:
        raise NotImplementedError
