import math


def pass_at_k(samples: int, right: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include a right one."""
    raise NotImplementedError
