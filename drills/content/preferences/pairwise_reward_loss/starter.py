import numpy as np

from drills.earlier import sigmoid


def pairwise_reward_loss(
    chosen: np.ndarray, rejected: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """The mean of −ln σ(chosen − rejected) over N pairs of rewards, and its two gradients."""
    raise NotImplementedError
