import numpy as np


def get_batch(
    tokens: np.ndarray, batch_size: int, length: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Random windows as (inputs, targets), both (batch_size, length)."""
    raise NotImplementedError
