import numpy as np

from drills.earlier import log_softmax


def token_log_probs(logits: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """At each place, the log-probability of its target and the entropy in nats: both (B, T).

    The logits (B, T, vocab_size) are finite. logits[b, t] scores targets[b, t]: nothing is shifted.
    """
    log_p = log_softmax(logits.reshape(-1, logits.shape[-1])).reshape(logits.shape)
    log_p = log_p.astype(logits.dtype, copy=False)
    of_target = np.take_along_axis(log_p, targets[..., None], axis=-1)[..., 0]
    return of_target, -np.vecdot(np.exp(log_p), log_p)
