import numpy as np

from drills.earlier import linear_layer


def patch_embedding(images: np.ndarray, W: np.ndarray, b: np.ndarray, patch: int) -> np.ndarray:
    """Images (B, height, width, C) as tokens (B, T, D), one for each square patch."""
    raise NotImplementedError
