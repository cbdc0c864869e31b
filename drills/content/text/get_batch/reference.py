import numpy as np


def get_batch(
    tokens: np.ndarray, batch_size: int, length: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Windows of a long text, as (inputs, targets), both (batch_size, length).

    The targets are the inputs one place later. Each window's start is drawn on its own, evenly
    from every place that leaves room for its last target.
    """
    starts = rng.integers(0, len(tokens) - length, batch_size)
    places = starts[:, None] + np.arange(length)
    return tokens[places], tokens[places + 1]
