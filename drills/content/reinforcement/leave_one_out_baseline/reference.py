import numpy as np


def leave_one_out_baseline(rewards: np.ndarray) -> np.ndarray:
    """For each reward (prompts, answers), the mean of the other rewards of its prompt."""
    total = rewards.sum(axis=-1, keepdims=True)
    return (total - rewards) / (rewards.shape[-1] - 1)
