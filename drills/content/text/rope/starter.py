import numpy as np


def rope(x: np.ndarray, positions: np.ndarray, base: float = 10_000.0) -> np.ndarray:
    """x (..., T, h), with each pair of neighbours turned by its own angle."""
    raise NotImplementedError
