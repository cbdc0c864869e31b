import numpy as np


def merge_attention(
    out_a: np.ndarray, lse_a: np.ndarray, out_b: np.ndarray, lse_b: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The output and logsumexp over two sets of keys together, from those of each set."""
    raise NotImplementedError
