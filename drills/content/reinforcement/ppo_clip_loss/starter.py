import numpy as np

from drills.earlier import masked_mean


def ppo_clip_loss(
    log_probs: np.ndarray,
    old_log_probs: np.ndarray,
    advantages: np.ndarray,
    mask: np.ndarray,
    epsilon: float,
) -> float:
    """Minus the mean, over the masked tokens, of the smaller of the plain and the clipped gain."""
    raise NotImplementedError
