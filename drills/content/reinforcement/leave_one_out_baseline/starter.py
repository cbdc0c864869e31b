import numpy as np


def leave_one_out_baseline(rewards: np.ndarray) -> np.ndarray:
    """For each reward (prompts, answers), the mean of the other rewards in its row."""
    raise NotImplementedError
