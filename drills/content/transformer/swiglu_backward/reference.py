import numpy as np

from drills.earlier import linear_backward

type Arrays = dict[str, np.ndarray]


def swiglu_backward(d_out: np.ndarray, params: Arrays, saved: Arrays) -> tuple[np.ndarray, Arrays]:
    """dx, and the gradients of "W_gate", "W_up" and "W_down", from what swiglu saved.

    params may hold other keys, which get no gradient.
    """
    x, gate, slope, up = saved["x"], saved["gate"], saved["slope"], saved["up"]
    d_hidden, dW_down, _ = linear_backward(d_out, gate * up, params["W_down"])
    dx_gate, dW_gate, _ = linear_backward(d_hidden * up * slope, x, params["W_gate"])
    dx_up, dW_up, _ = linear_backward(d_hidden * gate, x, params["W_up"])
    return dx_gate + dx_up, {"W_gate": dW_gate, "W_up": dW_up, "W_down": dW_down}
