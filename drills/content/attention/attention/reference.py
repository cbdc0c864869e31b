import numpy as np


def attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """For each query, a blend of the values whose keys it may see."""
    d = K.shape[-1]
    scores = np.where(mask, Q @ K.mT / d**0.5, -np.inf)
    terms = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = terms / terms.sum(axis=-1, keepdims=True)
    return weights @ V
