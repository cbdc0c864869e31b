import numpy as np


def cross_entropy(y_pred: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from probabilities and one-hot labels."""
    raise NotImplementedError
