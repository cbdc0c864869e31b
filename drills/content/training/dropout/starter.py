import numpy as np


def dropout(x: np.ndarray, p: float, rng: np.random.Generator, training: bool = True) -> np.ndarray:
    """Zero each entry with probability p, and scale the others to keep the mean."""
    raise NotImplementedError
