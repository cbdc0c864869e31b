from collections.abc import Callable

import numpy as np

from drills.earlier import rms_norm_backward

type Params = dict[str, np.ndarray]


def residual_backward(
    d_out: np.ndarray,
    x: np.ndarray,
    gain: np.ndarray,
    branch_backward: Callable[[np.ndarray], tuple[np.ndarray, Params]],
) -> tuple[np.ndarray, np.ndarray, Params]:
    """(dx, d_gain, the branch's own gradients) for out = x + branch(rms_norm(x, gain))."""
    raise NotImplementedError
