import numpy as np


def online_softmax(chunks: list[np.ndarray]) -> tuple[list[float], list[float]]:
    """The running maximum and the running total after each chunk of scores."""
    raise NotImplementedError
