import numpy as np


def binary_cross_entropy(y_pred: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from probabilities and 0/1 labels."""
    raise NotImplementedError
