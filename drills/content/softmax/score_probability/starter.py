import numpy as np


def score_probability(scores: np.ndarray, value: float) -> float:
    """The softmax probability of the candidate whose score is `value`."""
    raise NotImplementedError
