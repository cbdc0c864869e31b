import math

import numpy as np


def batched_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The output (..., T, hv) and the attention weights (..., T, S)."""
    raise NotImplementedError
