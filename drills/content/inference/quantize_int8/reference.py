import numpy as np


def quantize_int8(x: np.ndarray, bits: int = 8) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers q (int8) and a scale for each row, so that x ≈ q · scales[..., None].

    A row's largest magnitude becomes 2^(bits − 1) − 1, for bits from 2 to 8. Halves round to even,
    as np.round does. A row of zeros has scale 1.
    """
    largest = np.abs(x).max(axis=-1)
    scales = np.where(largest > 0, largest / (2 ** (bits - 1) - 1), 1)
    return np.round(x / scales[..., None]).astype(np.int8), scales
