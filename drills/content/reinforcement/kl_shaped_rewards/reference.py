import numpy as np


def kl_shaped_rewards(
    rewards: np.ndarray,
    log_probs: np.ndarray,
    ref_log_probs: np.ndarray,
    mask: np.ndarray,
    beta: float,
) -> np.ndarray:
    """A reward for each token (B, T): −beta · k1 under the mask, and 0 elsewhere.

    The last masked token of each row also gets that answer's entry of rewards (B,).
    """
    penalty = -beta * (log_probs - ref_log_probs)
    shaped = np.where(mask, penalty, 0)
    last = np.where(mask, np.arange(mask.shape[1]), -1).max(axis=-1)
    shaped[np.arange(len(mask)), last] += rewards
    return shaped
