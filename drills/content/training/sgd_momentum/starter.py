def sgd_momentum(
    params: dict, grads: dict, velocity: dict, learning_rate: float, momentum: float
) -> tuple[dict, dict]:
    """The new (params, velocity) after one step."""
    raise NotImplementedError
