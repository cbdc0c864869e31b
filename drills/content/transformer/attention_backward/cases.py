import numpy as np

from drills.author import Array, Drawn, Drill, Floats
from drills.earlier import batched_attention


def after_forward(attention_backward, d_out, Q, K, V, mask):
    _, weights = batched_attention(Q, K, V, mask)
    return attention_backward(d_out, Q, K, V, weights)


def weights_kept(attention_backward, d_out, Q, K, V, mask):
    _, weights = batched_attention(Q, K, V, mask)
    before = weights.copy()
    attention_backward(d_out, Q, K, V, weights)
    if not np.array_equal(weights, before):
        return "After the call, `weights` holds other values."


def fits(d_out, Q, K, V, mask) -> str | None:
    return None if mask.any(axis=-1).all() else "every query must see at least one key"


CAUSAL, OPEN = np.tri(3, dtype=bool), np.ones((3, 3), bool)
SQUARE = [[1, 0, -1], [0.5, 1, 0], [-1, 2, 1]]

DRILL = Drill(
    parameters={
        "d_out": Floats("... T hv"),
        "Q": Floats("... T h", scale=0.5),
        "K": Floats("... S h", scale=0.5),
        "V": Floats("... S hv"),
        "mask": Array("T S", "mask"),
    },
    rule=fits,
    script=after_forward,
    returns=("dQ", "dK", "dV"),
    checks={"mutates-input": weights_kept},
    keeps_dtype=True,
    cases={
        "square arrays": [Drawn(Q=SQUARE, K=SQUARE[::-1], V=SQUARE, d_out=SQUARE, mask=OPEN)],
        "a causal mask": [Drawn(h=4, hv=2, mask=CAUSAL)],
        "more keys than queries": [Drawn(h=4, hv=5, mask=CAUSAL[1:])],
        "batches and heads": [Drawn(Q=[[SQUARE, SQUARE[::-1]]] * 2, mask=CAUSAL)],
        "a saturated softmax": [([[1]], [[1]], [[1000], [0]], [[4], [1]], [[True, True]])],
        "float32": [Drawn("float32", mask=CAUSAL)],
        "a long text": [Drawn(Q=np.linspace(-1, 1, 140).reshape(70, 2), mask=np.tri(70) > 0)],
    },
)
