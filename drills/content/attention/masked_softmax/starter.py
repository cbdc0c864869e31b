import numpy as np


def masked_softmax(scores: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Softmax of each row's allowed scores, with 0 where the mask is False."""
    raise NotImplementedError
