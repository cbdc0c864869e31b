import numpy as np


def cross_entropy_grad(logits: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The slope of the mean loss for every score."""
    raise NotImplementedError
