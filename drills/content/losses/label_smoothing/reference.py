import numpy as np


def label_smoothing(logits: np.ndarray, targets: np.ndarray, epsilon: float) -> float:
    """The mean loss in nats against labels smoothed by epsilon."""
    classes = logits.shape[-1]
    one_hot = targets[:, None] == np.arange(classes)
    q = (1 - epsilon) * one_hot + epsilon / classes
    shifted = logits - logits.max(axis=-1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return float(-(q * log_p).sum(axis=-1).mean())
