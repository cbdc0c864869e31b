import numpy as np


def last_token_reward(hidden: np.ndarray, mask: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Each row's reward (B,): the vector of its last real token in hidden (B, T, D), times w."""
    last = mask.shape[1] - 1 - mask[:, ::-1].argmax(axis=1)
    return hidden[np.arange(len(hidden)), last] @ w
