import numpy as np

from drills.earlier import sigmoid


def silu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The value x·σ(x) and its slope, entry by entry."""
    raise NotImplementedError
