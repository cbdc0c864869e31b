import numpy as np


def discounted_returns(rewards: np.ndarray, dones: np.ndarray, gamma: float) -> np.ndarray:
    """For each step (T,), the discounted sum of the rewards from there to the end of its episode.

    dones[t] is True when step t is the last of an episode.
    """
    returns = np.zeros_like(rewards)
    following = 0.0
    for t in reversed(range(len(rewards))):
        following = rewards[t] + gamma * (0 if dones[t] else following)
        returns[t] = following
    return returns
