import math

import numpy as np


def weight_init(fan_in: int, fan_out: int, scale: float, rng: np.random.Generator) -> np.ndarray:
    """A float32 matrix (fan_in, fan_out) of normal numbers with mean 0 and variance scale / fan_in.

    A scale of 2 suits a layer that follows a ReLU, and 1 a layer that follows none.
    """
    deviation = math.sqrt(scale / fan_in)
    return rng.normal(0, deviation, (fan_in, fan_out)).astype(np.float32)
