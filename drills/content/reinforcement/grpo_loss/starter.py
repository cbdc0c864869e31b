import numpy as np

from drills.earlier import kl_estimators, masked_mean, ppo_clip_loss, reinforce_loss


def grpo_loss(
    log_probs: np.ndarray,
    old_log_probs: np.ndarray,
    ref_log_probs: np.ndarray,
    rewards: np.ndarray,
    advantages: np.ndarray,
    mask: np.ndarray,
    mode: str,
    epsilon: float,
    kl_weight: float,
) -> float:
    """The "plain", "baseline" or "clipped" policy loss, plus kl_weight times the mean k3."""
    raise NotImplementedError
