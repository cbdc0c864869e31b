import numpy as np


def quantize_int8(x: np.ndarray, bits: int = 8) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers q (int8) and a scale for each row, so that x ≈ q · scales[..., None]."""
    raise NotImplementedError
