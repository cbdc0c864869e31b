import math

import numpy as np


def gelu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The value ½x·(1 + tanh(√(2/π)·(x + 0.044715x³))) and its slope, entry by entry."""
    raise NotImplementedError
