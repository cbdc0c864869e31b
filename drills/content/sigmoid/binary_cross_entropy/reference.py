import numpy as np


def binary_cross_entropy(y_pred: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from probabilities and 0/1 labels."""
    p_of_outcome = np.where(y_true == 1, y_pred, 1 - y_pred)
    return float(-np.log(np.maximum(p_of_outcome, 1e-12)).mean())
