import numpy as np


def online_softmax(chunks: list[np.ndarray]) -> tuple[list[float], list[float]]:
    """The running maximum and the running total after each chunk of scores."""
    maxima, totals = [], []
    m, s = -np.inf, 0.0
    for chunk in chunks:
        new_m = max(m, float(chunk.max()))
        s = s * np.exp(m - new_m) + np.exp(chunk - new_m).sum()
        m = new_m
        maxima.append(m)
        totals.append(s)
    return maxima, totals
