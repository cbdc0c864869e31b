import numpy as np

from drills.earlier import softmax


def load_balance_loss(logits: np.ndarray, k: int) -> float:
    """E times the sum over the experts of load × mean probability."""
    raise NotImplementedError
