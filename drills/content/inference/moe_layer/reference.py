import numpy as np

from drills.earlier import softmax, swiglu


def moe_layer(
    x: np.ndarray, router: np.ndarray, experts: list[dict[str, np.ndarray]], k: int
) -> np.ndarray:
    """Each token of x (..., D) goes through its k best experts, blended by gates that sum to 1."""
    rows = x.reshape(-1, x.shape[-1])
    logits = rows @ router
    best = np.argsort(-logits, axis=-1)[:, :k]
    chosen = (best[:, :, None] == np.arange(len(experts))).any(axis=1)
    gates = softmax(logits) * chosen
    gates /= gates.sum(axis=-1, keepdims=True)
    out = np.zeros_like(rows)
    for e, params in enumerate(experts):
        mine = chosen[:, e]
        if mine.any():
            out[mine] += gates[mine, e, None] * swiglu(rows[mine], params)[0]
    return out.reshape(x.shape)
