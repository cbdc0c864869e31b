import numpy as np

from drills.earlier import log_softmax


def token_log_probs(logits: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """At each place, the log-probability of its target and the entropy in nats: both (B, T)."""
    raise NotImplementedError
