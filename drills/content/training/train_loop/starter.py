from collections.abc import Callable

from drills.earlier import adamw_step, clip_grad_norm, cosine_schedule

# adamw_step(params, grads, m, v, step, learning_rate, weight_decay) -> (params, m, v)
# clip_grad_norm(grads, max_norm) -> (grads, norm)
# cosine_schedule(step, peak_rate, warmup_steps, total_steps) -> learning_rate


def train_loop(
    loss_and_grads: Callable[[dict], tuple[float, dict]],
    params: dict,
    m: dict,
    v: dict,
    first_step: int,
    last_step: int,
    peak_rate: float,
    warmup_steps: int,
    total_steps: int,
    weight_decay: float,
    max_norm: float,
) -> tuple[dict, dict, dict, list[float]]:
    """Take the steps first_step to last_step, both included. Return (params, m, v, losses)."""
    raise NotImplementedError
