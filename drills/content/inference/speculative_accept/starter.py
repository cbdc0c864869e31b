import numpy as np


def speculative_accept(
    tokens: np.ndarray, draft: np.ndarray, target: np.ndarray, uniforms: np.ndarray
) -> tuple[int, np.ndarray]:
    """How many drafted tokens are accepted, and the distribution of the token after them."""
    raise NotImplementedError
