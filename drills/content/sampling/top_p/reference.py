import numpy as np


def top_p(probs: np.ndarray, threshold: float) -> np.ndarray:
    """The fewest likeliest tokens that reach the threshold, renormalised in their places."""
    order = np.argsort(-probs)
    falling_short = (np.cumsum(probs[order]) < threshold).sum()
    nucleus = order[: falling_short + 1]
    kept = np.zeros_like(probs)
    kept[nucleus] = probs[nucleus]
    return kept / kept.sum()
