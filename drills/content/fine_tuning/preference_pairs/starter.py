import numpy as np


def preference_pairs(rewards: np.ndarray) -> list[tuple[int, int, int]]:
    """(prompt, chosen, rejected) for each row of rewards that shows a preference."""
    raise NotImplementedError
