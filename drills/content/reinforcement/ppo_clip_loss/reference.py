import numpy as np

from drills.earlier import masked_mean


def ppo_clip_loss(
    log_probs: np.ndarray,
    old_log_probs: np.ndarray,
    advantages: np.ndarray,
    mask: np.ndarray,
    epsilon: float,
) -> float:
    """The mean of −min(ratio · A, clip(ratio, 1 − ε, 1 + ε) · A) over all the masked tokens.

    Every array is (B, T), and the mask keeps at least one token. ratio is new over old probability.
    """
    ratio = np.exp(log_probs - old_log_probs)
    clipped = np.clip(ratio, 1 - epsilon, 1 + epsilon)
    return masked_mean(-np.minimum(ratio * advantages, clipped * advantages), mask)
