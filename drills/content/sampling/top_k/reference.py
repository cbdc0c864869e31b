import numpy as np


def top_k(probs: np.ndarray, k: int) -> np.ndarray:
    """The k likeliest tokens renormalised in their places, and 0 for the rest."""
    likeliest = np.argsort(-probs)[:k]
    kept = np.zeros_like(probs)
    kept[likeliest] = probs[likeliest]
    return kept / kept.sum()
