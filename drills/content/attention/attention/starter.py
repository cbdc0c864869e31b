import numpy as np


def attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """For each query, a blend of the values whose keys it may see."""
    raise NotImplementedError
