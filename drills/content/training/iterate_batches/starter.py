import numpy as np


def iterate_batches(
    X: np.ndarray, targets: np.ndarray, batch_size: int, rng: np.random.Generator
) -> list[tuple[np.ndarray, np.ndarray]]:
    """One epoch as (X, targets) batches: every example once, in an order drawn from rng."""
    raise NotImplementedError
