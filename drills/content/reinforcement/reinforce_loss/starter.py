import numpy as np

from drills.earlier import masked_mean


def reinforce_loss(
    log_probs: np.ndarray, advantages: np.ndarray, mask: np.ndarray, divisor: float | None = None
) -> float:
    """The mean of −advantage · log-probability over the tokens that the mask keeps."""
    raise NotImplementedError
