import numpy as np

from drills.earlier import linear_layer, silu

type Arrays = dict[str, np.ndarray]


def swiglu(x: np.ndarray, params: Arrays) -> tuple[np.ndarray, Arrays]:
    """(silu(x @ W_gate) · (x @ W_up)) @ W_down for x (..., D), and the arrays saved for backward.

    params holds "W_gate" and "W_up", both (D, F), and "W_down" (F, D), and may hold other keys.
    Saved are "x"; "gate" and "slope", the two results of silu; and "up", which is x @ W_up.
    """
    gate, slope = silu(linear_layer(x, params["W_gate"]))
    up = linear_layer(x, params["W_up"])
    out = linear_layer(gate * up, params["W_down"])
    return out, {"x": x, "gate": gate, "slope": slope, "up": up}
