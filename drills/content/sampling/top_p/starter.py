import numpy as np


def top_p(probs: np.ndarray, threshold: float) -> np.ndarray:
    """The fewest likeliest tokens that reach the threshold, renormalised in their places."""
    raise NotImplementedError
