import numpy as np


def cross_entropy(y_pred: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from probabilities and one-hot labels."""
    log_p = np.log(np.maximum(y_pred, 1e-12))
    losses = -(y_true * log_p).sum(axis=-1)
    return float(losses.mean())
