import numpy as np

from drills.earlier import linear_backward


def swiglu_backward(d_out: np.ndarray, params: dict, saved: dict) -> tuple[np.ndarray, dict]:
    """dx, and a dict of the gradients of the three matrices."""
    raise NotImplementedError
