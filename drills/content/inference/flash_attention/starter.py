import math

import numpy as np


def flash_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray, tile: int
) -> np.ndarray:
    """Masked attention (T, hv), from one tile of scores at a time."""
    raise NotImplementedError
