import numpy as np


def unbroadcast(grad: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The gradient of an array of this shape, from the gradient of its broadcast copy."""
    raise NotImplementedError
