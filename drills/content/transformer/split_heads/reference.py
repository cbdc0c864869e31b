import numpy as np


def split_heads(x: np.ndarray, heads: int) -> np.ndarray:
    """From (B, T, D) to (B, heads, T, h), where h = D / heads. Head 0 takes the first h columns."""
    B, T, D = x.shape
    return x.reshape(B, T, heads, D // heads).swapaxes(1, 2)
