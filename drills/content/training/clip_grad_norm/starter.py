import numpy as np


def clip_grad_norm(grads: dict, max_norm: float) -> tuple[dict, float]:
    """The gradients scaled down to a norm of at most max_norm, and their norm before that."""
    raise NotImplementedError
