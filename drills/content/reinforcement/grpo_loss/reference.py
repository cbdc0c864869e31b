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
    """The "plain", "baseline" or "clipped" policy loss, plus kl_weight times the mean k3.

    rewards and advantages are (B,), and the other arrays (B, T). Means are over the masked tokens.
    """
    if mode == "clipped":
        loss = ppo_clip_loss(log_probs, old_log_probs, advantages[:, None] * mask, mask, epsilon)
    else:
        loss = reinforce_loss(log_probs, rewards if mode == "plain" else advantages, mask)
    _, _, k3 = kl_estimators(log_probs, ref_log_probs)
    return loss + kl_weight * masked_mean(k3, mask)
