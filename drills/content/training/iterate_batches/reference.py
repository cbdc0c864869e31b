import numpy as np


def iterate_batches(
    X: np.ndarray, targets: np.ndarray, batch_size: int, rng: np.random.Generator
) -> list[tuple[np.ndarray, np.ndarray]]:
    """One epoch as (X, targets) batches: every example once, in an order drawn from rng.

    The last batch holds what is left over, so it may be smaller.
    """
    order = rng.permutation(len(X))
    batches = [order[start : start + batch_size] for start in range(0, len(X), batch_size)]
    return [(X[rows], targets[rows]) for rows in batches]
