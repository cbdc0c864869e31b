import numpy as np


def gae(
    rewards: np.ndarray,
    values: np.ndarray,
    dones: np.ndarray,
    last_value: float,
    gamma: float,
    lam: float,
) -> tuple[np.ndarray, np.ndarray]:
    """The advantages, and the targets for the critic. Every array is (T,).

    dones[t] is True when step t ends an episode. last_value is the value after a final step that
    does not.
    """
    advantages = np.zeros_like(rewards)
    next_value, next_advantage = last_value, 0.0
    for t in reversed(range(len(rewards))):
        if dones[t]:
            next_value, next_advantage = 0.0, 0.0
        delta = rewards[t] + gamma * next_value - values[t]
        advantages[t] = delta + gamma * lam * next_advantage
        next_value, next_advantage = values[t], advantages[t]
    return advantages, advantages + values
