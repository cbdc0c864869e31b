import numpy as np


def ppo_clip_grad(
    log_probs: np.ndarray,
    old_log_probs: np.ndarray,
    advantages: np.ndarray,
    mask: np.ndarray,
    epsilon: float,
) -> np.ndarray:
    """The gradient (B, T) of PPO's clipped loss, a mean over the masked tokens, for log_probs.

    A token gets none once its ratio is past the range on the side that its advantage favours.
    """
    ratio = np.exp(log_probs - old_log_probs)
    far_enough = np.where(advantages > 0, ratio > 1 + epsilon, ratio < 1 - epsilon)
    return np.where(mask & ~far_enough, -ratio * advantages, 0) / int(mask.sum())
