import numpy as np


def masked_mean(values: np.ndarray, mask: np.ndarray, divisor: float | None = None) -> float:
    """The sum of the values where the mask is True, over their number or over a fixed divisor."""
    raise NotImplementedError
