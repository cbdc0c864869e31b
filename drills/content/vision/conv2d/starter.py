import numpy as np


def conv2d(images: np.ndarray, kernels: np.ndarray, stride: int, padding: int) -> np.ndarray:
    """Slide kernels (KH, KW, C, F) over images (B, H, W, C), giving (B, rows, columns, F)."""
    raise NotImplementedError
