import numpy as np


def cross_entropy_logits(logits: np.ndarray, targets: np.ndarray) -> float:
    """The mean loss in nats, from scores and class indices."""
    shifted = logits - logits.max(axis=-1, keepdims=True)
    log_totals = np.log(np.exp(shifted).sum(axis=-1))
    true_scores = shifted[np.arange(len(targets)), targets]
    return float(np.mean(log_totals - true_scores))
