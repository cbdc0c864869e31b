import numpy as np


def sinusoidal_positions(positions: np.ndarray, width: int, base: float = 10_000.0) -> np.ndarray:
    """One row of sines and cosines for each position, (T, width)."""
    raise NotImplementedError
