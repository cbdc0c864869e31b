import numpy as np


def paired_bootstrap(
    before: np.ndarray,
    after: np.ndarray,
    resamples: int,
    rng: np.random.Generator,
    confidence: float = 0.95,
) -> tuple[float, float, float]:
    """The mean of after − before, and the low and high ends of its percentile interval.

    Both hold a score for each of the same questions. A resample draws as many questions, with
    replacement, and keeps each question's two scores together.
    """
    gains = after - before
    means = gains[rng.integers(0, len(gains), (resamples, len(gains)))].mean(axis=-1)
    low, high = np.quantile(means, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(gains.mean()), float(low), float(high)
