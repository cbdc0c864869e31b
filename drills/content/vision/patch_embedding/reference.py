import numpy as np

from drills.earlier import linear_layer


def patch_embedding(images: np.ndarray, W: np.ndarray, b: np.ndarray, patch: int) -> np.ndarray:
    """Images (B, height, width, C) as tokens (B, T, D), one for each square patch.

    Patches come in reading order. Each is flattened by row, then column, then channel.
    """
    B, height, width, C = images.shape
    grid = images.reshape(B, height // patch, patch, width // patch, patch, C)
    patches = grid.transpose(0, 1, 3, 2, 4, 5)
    return linear_layer(patches.reshape(B, -1, patch * patch * C), W, b)
