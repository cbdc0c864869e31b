import numpy as np

from drills.earlier import linear_layer, silu


def swiglu(x: np.ndarray, params: dict) -> tuple[np.ndarray, dict]:
    """The output (..., D), and the arrays that the backward pass will need."""
    raise NotImplementedError
