import numpy as np


def bce_logits(logits: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from scores and 0/1 labels."""
    wrong_way = np.where(y_true == 1, -logits, logits)
    softplus = np.maximum(wrong_way, 0) + np.log1p(np.exp(-np.abs(wrong_way)))
    return float(softplus.mean())
