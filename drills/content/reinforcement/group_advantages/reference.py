import numpy as np


def group_advantages(rewards: np.ndarray, normalize: bool = True, eps: float = 1e-6) -> np.ndarray:
    """Each reward (prompts, answers) minus the mean of its own prompt's group.

    With normalize, that is divided by the group's deviation plus eps. The variance divides by the
    size of the group, as np.std does.
    """
    centred = rewards - rewards.mean(axis=-1, keepdims=True)
    return centred / (rewards.std(axis=-1, keepdims=True) + eps) if normalize else centred
