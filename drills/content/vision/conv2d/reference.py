import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(images: np.ndarray, kernels: np.ndarray, stride: int, padding: int) -> np.ndarray:
    """Slide kernels (KH, KW, C, F) over images (B, H, W, C), giving (B, rows, columns, F).

    The images get `padding` zeros on all four sides. The kernels are not flipped.
    """
    border = (padding, padding)
    padded = np.pad(images, ((0, 0), border, border, (0, 0)))
    windows = sliding_window_view(padded, kernels.shape[:2], axis=(1, 2))
    return np.einsum("brscij,ijcf->brsf", windows[:, ::stride, ::stride], kernels)
