import numpy as np


def split_heads(x: np.ndarray, heads: int) -> np.ndarray:
    """From (B, T, D) to (B, heads, T, D / heads)."""
    raise NotImplementedError
