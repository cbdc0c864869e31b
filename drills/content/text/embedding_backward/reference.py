import numpy as np


def embedding_backward(d_out: np.ndarray, ids: np.ndarray, vocab_size: int) -> np.ndarray:
    """The gradient of the table (vocab_size, width), for ids (...) and d_out (..., width).

    A row receives the sum over every place that looked it up.
    """
    d_table = np.zeros((vocab_size, d_out.shape[-1]), d_out.dtype)
    np.add.at(d_table, ids, d_out)
    return d_table
