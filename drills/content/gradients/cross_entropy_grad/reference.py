import numpy as np


def cross_entropy_grad(logits: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The slope of the mean loss for every score."""
    examples, classes = logits.shape
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    p = weights / weights.sum(axis=-1, keepdims=True)
    y = targets[:, None] == np.arange(classes)
    return (p - y) / examples
