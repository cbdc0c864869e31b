import numpy as np


def logit(p: np.ndarray) -> np.ndarray:
    """The log-odds of each probability."""
    raise NotImplementedError
