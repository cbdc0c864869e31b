import numpy as np


def entropy(p: np.ndarray) -> float:
    """The entropy of a distribution, in nats."""
    possible = p[p > 0]
    return float(-(possible * np.log(possible)).sum())
