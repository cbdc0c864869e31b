import numpy as np


def discounted_returns(rewards: np.ndarray, dones: np.ndarray, gamma: float) -> np.ndarray:
    """For each step, the discounted sum of the rewards from there to the end of its episode."""
    raise NotImplementedError
