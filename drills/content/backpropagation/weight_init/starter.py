import numpy as np


def weight_init(fan_in: int, fan_out: int, scale: float, rng: np.random.Generator) -> np.ndarray:
    """A float32 matrix (fan_in, fan_out) of normal numbers: mean 0, variance scale / fan_in."""
    raise NotImplementedError
