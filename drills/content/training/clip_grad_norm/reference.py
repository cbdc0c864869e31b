import math

import numpy as np

type Params = dict[str, np.ndarray]


def clip_grad_norm(grads: Params, max_norm: float) -> tuple[Params, float]:
    """The gradients scaled down to a norm of at most max_norm, and their norm before that.

    There is one norm, over every entry of every array, and no ε. grads is left unchanged.
    """
    norm = math.sqrt(sum(float(np.vdot(grad, grad)) for grad in grads.values()))
    scale = max_norm / norm if norm > max_norm else 1.0
    return {name: grad * scale for name, grad in grads.items()}, norm
