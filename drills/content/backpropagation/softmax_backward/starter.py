import numpy as np


def softmax_backward(d_out: np.ndarray, probs: np.ndarray) -> np.ndarray:
    """The gradient of the scores, where probs is their softmax along the last axis."""
    raise NotImplementedError
