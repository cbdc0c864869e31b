import numpy as np

from drills.earlier import masked_mean


def reinforce_loss(
    log_probs: np.ndarray, advantages: np.ndarray, mask: np.ndarray, divisor: float | None = None
) -> float:
    """The mean of −advantage · log-probability over the masked tokens, or their sum over a divisor.

    log_probs and mask are (B, T), and advantages (B,) has one number for each answer.
    """
    terms = -advantages[:, None] * log_probs
    return masked_mean(terms, mask, divisor)
