import numpy as np

from drills.earlier import attention_backward, linear_backward, rope, split_heads

type Arrays = dict[str, np.ndarray]


def multi_head_backward(
    d_out: np.ndarray, params: Arrays, saved: Arrays, positions: np.ndarray | None = None
) -> tuple[np.ndarray, Arrays]:
    """dx, and the gradients of "Wq", "Wk", "Wv" and "Wo", from what multi_head_attention saved.

    That call had these positions and no source. params may hold other keys, which get no gradient.
    """
    x, Q, K, V = saved["x"], saved["Q"], saved["K"], saved["V"]
    grads = {}
    d_merged, grads["Wo"], _ = linear_backward(d_out, saved["merged"], params["Wo"])
    dQ, dK, dV = attention_backward(split_heads(d_merged, Q.shape[1]), Q, K, V, saved["weights"])
    if positions is not None:
        dQ, dK = rope(dQ, -positions), rope(dK, -positions)  # a turn's transpose is the turn back
    dx = np.zeros_like(x)
    for name, d_heads in {"Wq": dQ, "Wk": dK, "Wv": dV}.items():
        d_projected = d_heads.swapaxes(1, 2).reshape(x.shape)
        share, grads[name], _ = linear_backward(d_projected, x, params[name])
        dx += share
    return dx, grads
