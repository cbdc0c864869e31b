import numpy as np


def kl_shaped_rewards(
    rewards: np.ndarray,
    log_probs: np.ndarray,
    ref_log_probs: np.ndarray,
    mask: np.ndarray,
    beta: float,
) -> np.ndarray:
    """A reward for each token (B, T): its KL penalty, and the answer's reward on the last."""
    raise NotImplementedError
