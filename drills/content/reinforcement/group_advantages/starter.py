import numpy as np


def group_advantages(rewards: np.ndarray, normalize: bool = True, eps: float = 1e-6) -> np.ndarray:
    """Each reward minus its group's mean; with normalize, over the group's deviation plus eps."""
    raise NotImplementedError
