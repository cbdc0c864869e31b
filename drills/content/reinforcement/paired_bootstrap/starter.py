import numpy as np


def paired_bootstrap(
    before: np.ndarray,
    after: np.ndarray,
    resamples: int,
    rng: np.random.Generator,
    confidence: float = 0.95,
) -> tuple[float, float, float]:
    """(gain, low, high): the mean of after − before, and its bootstrap interval."""
    raise NotImplementedError
