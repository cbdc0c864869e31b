import numpy as np


def ppo_clip_grad(
    log_probs: np.ndarray,
    old_log_probs: np.ndarray,
    advantages: np.ndarray,
    mask: np.ndarray,
    epsilon: float,
) -> np.ndarray:
    """The gradient (B, T) of PPO's clipped loss with respect to log_probs."""
    raise NotImplementedError
