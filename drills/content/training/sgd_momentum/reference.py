import numpy as np

type Params = dict[str, np.ndarray]


def sgd_momentum(
    params: Params, grads: Params, velocity: Params, learning_rate: float, momentum: float
) -> tuple[Params, Params]:
    """The new (params, velocity) after one step. The arguments are left unchanged.

    As in PyTorch, the velocity gathers plain gradients, and the learning rate comes in last.
    """
    velocity = {name: momentum * velocity[name] + grads[name] for name in params}
    return {name: params[name] - learning_rate * velocity[name] for name in params}, velocity
