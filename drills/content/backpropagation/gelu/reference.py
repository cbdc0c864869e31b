import math

import numpy as np


def gelu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The value ½x·(1 + tanh(√(2/π)·(x + 0.044715x³))) and its slope, entry by entry.

    This is GPT-2's tanh form, not the exact one with erf.
    """
    c, a = math.sqrt(2 / math.pi), 0.044715
    t = np.tanh(c * (x + a * x * x * x))
    value = 0.5 * x * (1 + t)
    slope = 0.5 * (1 + t) + 0.5 * x * (1 - t * t) * c * (1 + 3 * a * x * x)
    return value, slope
