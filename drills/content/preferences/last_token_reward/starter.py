import numpy as np


def last_token_reward(hidden: np.ndarray, mask: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Each row's reward (B,): the vector of its last real token in hidden (B, T, D), times w."""
    raise NotImplementedError
