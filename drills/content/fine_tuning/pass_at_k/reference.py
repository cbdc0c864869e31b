import math


def pass_at_k(samples: int, right: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include a right one.

    Raises ValueError if k is more than the number of samples.
    """
    if k > samples:
        raise ValueError(f"cannot draw {k} of {samples} samples")
    return 1 - math.comb(samples - right, k) / math.comb(samples, k)
