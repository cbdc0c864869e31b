import numpy as np


def bce_logits(logits: np.ndarray, y_true: np.ndarray) -> float:
    """The mean loss in nats, from scores and 0/1 labels."""
    raise NotImplementedError
