import numpy as np


def accumulate_gradients(grads: list[dict], counts: list[int]) -> dict:
    """The gradient of the mean loss over all the tokens of several microbatches."""
    raise NotImplementedError
