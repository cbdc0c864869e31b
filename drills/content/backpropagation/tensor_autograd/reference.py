from collections.abc import Callable, Sequence

import numpy as np

from drills.earlier import linear_backward, topological_order, unbroadcast


class Tensor:
    """An array that remembers how it was made: by +, *, @ or relu(), from other tensors.

    + and * broadcast. The right side of @ is a matrix. `data` is the array, and `grad` starts as
    zeros of its shape and dtype.
    """

    def __init__(
        self,
        data: np.ndarray,
        inputs: tuple[Tensor, ...] = (),
        pass_back: Callable[[np.ndarray], Sequence[np.ndarray]] = lambda d_out: (),
    ) -> None:
        self.data = data
        self.grad = np.zeros_like(data)
        self.inputs = inputs
        self.pass_back = pass_back  # from this tensor's gradient to each input's share

    def __add__(self, other: Tensor) -> Tensor:
        return Tensor(self.data + other.data, (self, other), lambda d_out: (d_out, d_out))

    def __mul__(self, other: Tensor) -> Tensor:
        a, b = self.data, other.data
        return Tensor(a * b, (self, other), lambda d_out: (d_out * b, d_out * a))

    def __matmul__(self, other: Tensor) -> Tensor:
        x, W = self.data, other.data
        return Tensor(x @ W, (self, other), lambda d_out: linear_backward(d_out, x, W)[:2])

    def relu(self) -> Tensor:
        """The slope at 0 is 0."""
        return Tensor(np.maximum(self.data, 0), (self,), lambda d_out: (d_out * (self.data > 0),))

    def backward(self, d_out: np.ndarray) -> None:
        """Given this tensor's gradient, set `grad` on it and on all that it depends on.

        Any earlier gradient is replaced.
        """
        order = topological_order(self, lambda node: node.inputs)
        for node in order:
            node.grad = np.zeros_like(node.data)
        self.grad += d_out
        for node in reversed(order):
            for source, share in zip(node.inputs, node.pass_back(node.grad), strict=True):
                source.grad += unbroadcast(share, source.data.shape)
