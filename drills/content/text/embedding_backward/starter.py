import numpy as np


def embedding_backward(d_out: np.ndarray, ids: np.ndarray, vocab_size: int) -> np.ndarray:
    """The gradient of the table, (vocab_size, width)."""
    raise NotImplementedError
