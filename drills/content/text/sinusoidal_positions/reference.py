import numpy as np


def sinusoidal_positions(positions: np.ndarray, width: int, base: float = 10_000.0) -> np.ndarray:
    """A row of waves for each of the positions (T,), as (T, width) in float64. The width is even.

    Columns 2i and 2i + 1 hold the sine and the cosine of position · base^(−2i/width).
    """
    angles = positions[:, None] * base ** (-np.arange(0, width, 2) / width)
    waves = np.empty((len(positions), width))
    waves[:, 0::2], waves[:, 1::2] = np.sin(angles), np.cos(angles)
    return waves
