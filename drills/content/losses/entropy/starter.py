import numpy as np


def entropy(p: np.ndarray) -> float:
    """The entropy of a distribution, in nats."""
    raise NotImplementedError
