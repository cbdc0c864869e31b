import numpy as np


def embedding(ids: np.ndarray, table: np.ndarray) -> np.ndarray:
    """Each id's row of the table. Ids of shape (...) give (..., width)."""
    raise NotImplementedError
