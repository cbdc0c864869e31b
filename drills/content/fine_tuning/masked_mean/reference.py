import numpy as np


def masked_mean(values: np.ndarray, mask: np.ndarray, divisor: float | None = None) -> float:
    """The sum of the values where the mask is True, over their number or over a fixed divisor.

    Both have one shape. The other values may be anything, even nan. An empty mask gives 0.
    """
    kept = values[mask]
    return float(kept.sum() / (max(kept.size, 1) if divisor is None else divisor))
