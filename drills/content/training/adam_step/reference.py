import numpy as np

type Params = dict[str, np.ndarray]


def adam_step(
    params: Params,
    grads: Params,
    m: Params,
    v: Params,
    step: int,
    learning_rate: float,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[Params, Params, Params]:
    """The new (params, m, v) after one step of Adam. The arguments are left unchanged.

    The first step is step 1, with m and v all zeros. They are returned without bias correction.
    eps is added after the correction, outside the square root.
    """
    new_params, new_m, new_v = {}, {}, {}
    for name in params:
        new_m[name] = beta1 * m[name] + (1 - beta1) * grads[name]
        new_v[name] = beta2 * v[name] + (1 - beta2) * grads[name] ** 2
        m_hat = new_m[name] / (1 - beta1**step)
        v_hat = new_v[name] / (1 - beta2**step)
        new_params[name] = params[name] - learning_rate * m_hat / (np.sqrt(v_hat) + eps)
    return new_params, new_m, new_v
