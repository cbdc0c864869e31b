import numpy as np


def logit(p: np.ndarray) -> np.ndarray:
    """The log-odds of each probability."""
    return np.log(p) - np.log1p(-p)
