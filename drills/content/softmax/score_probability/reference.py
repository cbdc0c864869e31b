import numpy as np


def score_probability(scores: np.ndarray, value: float) -> float:
    """The softmax probability of the candidate whose score is `value`."""
    if value not in scores:
        raise ValueError(f"{value} is not one of the scores")
    peak = scores.max()
    return float(np.exp(value - peak) / np.exp(scores - peak).sum())
