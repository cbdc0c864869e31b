import numpy as np


def speculative_accept(
    tokens: np.ndarray, draft: np.ndarray, target: np.ndarray, uniforms: np.ndarray
) -> tuple[int, np.ndarray]:
    """How many drafted tokens are accepted, and the distribution of the token after them."""
    for i, token in enumerate(tokens):
        if uniforms[i] >= target[i, token] / draft[i, token]:
            leftover = np.maximum(target[i] - draft[i], 0)
            return i, leftover / leftover.sum()
    return len(tokens), target[-1]
