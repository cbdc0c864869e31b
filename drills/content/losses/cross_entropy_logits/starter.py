import numpy as np


def cross_entropy_logits(logits: np.ndarray, targets: np.ndarray) -> float:
    """The mean loss in nats, from scores and class indices."""
    raise NotImplementedError
