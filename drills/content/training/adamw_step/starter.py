from drills.earlier import adam_step


def adamw_step(
    params: dict,
    grads: dict,
    m: dict,
    v: dict,
    step: int,
    learning_rate: float,
    weight_decay: float,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[dict, dict, dict]:
    """The new (params, m, v) after one step of AdamW."""
    raise NotImplementedError
