from collections.abc import Callable

import numpy as np

from drills.earlier import adamw_step, clip_grad_norm, cosine_schedule

type Params = dict[str, np.ndarray]


def train_loop(
    loss_and_grads: Callable[[Params], tuple[float, Params]],
    params: Params,
    m: Params,
    v: Params,
    first_step: int,
    last_step: int,
    peak_rate: float,
    warmup_steps: int,
    total_steps: int,
    weight_decay: float,
    max_norm: float,
) -> tuple[Params, Params, Params, list[float]]:
    """Take the steps first_step to last_step, both included. Return (params, m, v, losses).

    A whole run is steps 1 to total_steps, and may be taken in several calls. Each step calls
    loss_and_grads(params) once, which draws its own batch. It then clips the gradients, and takes
    an AdamW step (default betas and eps) at the rate of a cosine schedule that ends at 0.
    """
    losses = []
    for step in range(first_step, last_step + 1):
        loss, grads = loss_and_grads(params)
        grads, _ = clip_grad_norm(grads, max_norm)
        learning_rate = cosine_schedule(step, peak_rate, warmup_steps, total_steps)
        params, m, v = adamw_step(params, grads, m, v, step, learning_rate, weight_decay)
        losses.append(loss)
    return params, m, v, losses
