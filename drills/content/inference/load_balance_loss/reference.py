import numpy as np

from drills.earlier import softmax


def load_balance_loss(logits: np.ndarray, k: int) -> float:
    """E times the sum over the experts of load × mean probability, for logits (N, E)."""
    E = logits.shape[1]
    best = np.argsort(-logits, axis=-1)[:, :k]
    load = np.bincount(best.ravel(), minlength=E) / best.size
    return float(E * load @ softmax(logits).mean(axis=0))
