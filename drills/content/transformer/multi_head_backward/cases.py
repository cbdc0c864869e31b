import numpy as np

from drills.author import Array, Dict, Drawn, Drill, Floats, Maybe, Size
from drills.earlier import multi_head_attention

WEIGHTS = {name: Floats("D D", scale=0.3) for name in ("Wq", "Wk", "Wv", "Wo")}


def forward(x, params, heads, positions) -> dict:
    return multi_head_attention(x, params, heads, np.tri(x.shape[1], dtype=bool), positions)[1]


def after_forward(backward, d_out, x, params, heads, positions):
    given = () if positions is None else (positions,)
    return backward(d_out, params, forward(x, params, heads, positions), *given)


def keeps_saved(backward, d_out, x, params, heads, positions):
    before = forward(x, params, heads, positions)
    saved = {name: array.copy() for name, array in before.items()}
    backward(d_out, params, saved, positions)
    if not all(np.array_equal(saved.get(name, ()), array) for name, array in before.items()):
        return "The call changed what the forward pass saved."


DRILL = Drill(
    parameters={
        "d_out": Floats("B T D"),
        "x": Floats("B T D", scale=0.5),
        "params": Dict(WEIGHTS, {"W_up": Floats("D F")}),
        "heads": Size("H"),
        "positions": Maybe(Array("T", "indices", into="P")),
    },
    axes={"D": "H * 2 * pairs", "H": (1, 2, 3), "pairs": (1, 2), "P": (9,)},
    script=after_forward,
    checks={"mutates-input": keeps_saved},
    returns=("dx", "grads"),
    keeps_dtype=True,
    cases={
        "one head": [Drawn(heads=1, T=3, positions=None, groups=0)],
        "several heads": [Drawn(heads=n, B=2, T=3, positions=None, groups=0) for n in (2, 3)],
        "positions": [Drawn(heads=2, pairs=2, positions=at) for at in ([0, 1, 2], [5, 7, 100])],
        "other keys in params": [Drawn(T=2, groups=1)],
        "float32": [Drawn("float32", positions=[0, 1, 2])],
        "a long text": [Drawn(B=1, positions=range(70))],
    },
)
