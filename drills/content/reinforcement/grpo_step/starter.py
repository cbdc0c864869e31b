import numpy as np

from drills.earlier import (
    gpt_backward,
    gpt_forward,
    group_advantages,
    kl_estimators,
    masked_mean,
    ppo_clip_grad,
    ppo_clip_loss,
    token_log_probs,
)

type Params = dict[str, np.ndarray]


def grpo_step(
    batch: tuple[np.ndarray, np.ndarray, np.ndarray],
    rewards: np.ndarray,
    old_log_probs: np.ndarray,
    ref_log_probs: np.ndarray,
    params: Params,
    heads: int,
    epsilon: float,
    kl_weight: float,
) -> tuple[float, Params]:
    """PPO's clipped loss plus kl_weight times the mean k3, and its gradients for params."""
    raise NotImplementedError
