import numpy as np

from drills.earlier import adam_step

type Params = dict[str, np.ndarray]


def adamw_step(
    params: Params,
    grads: Params,
    m: Params,
    v: Params,
    step: int,
    learning_rate: float,
    weight_decay: float,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[Params, Params, Params]:
    """The new (params, m, v) after one step of AdamW. The arguments are left unchanged.

    As in PyTorch, every array first shrinks by the share learning_rate · weight_decay, and then
    takes Adam's step. The decay never enters m or v.
    """
    shrunk = {name: params[name] * (1 - learning_rate * weight_decay) for name in params}
    return adam_step(shrunk, grads, m, v, step, learning_rate, beta1, beta2, eps)
