from copy import deepcopy

import numpy as np

from drills.author import Dict, Drawn, Drill, Floats
from drills.earlier import swiglu

MATRICES = {
    "W_gate": Floats("D F", scale=0.5),
    "W_up": Floats("D F", scale=0.5),
    "W_down": Floats("F D", scale=0.5),
}
SMALL = {"W_gate": [[0], [1]], "W_up": [[1], [1]], "W_down": [[1, -1]]}


def after_forward(swiglu_backward, d_out, params, x):
    return swiglu_backward(d_out, params, swiglu(x, params)[1])


def saved_kept(swiglu_backward, d_out, params, x):
    _, saved = swiglu(x, params)
    before = deepcopy(saved)
    swiglu_backward(d_out, params, saved)
    if not all(np.array_equal(saved.get(key), before[key]) for key in before):
        return "After the call, `saved` holds other values."


DRILL = Drill(
    parameters={
        "d_out": Floats("... D"),
        "params": Dict(MATRICES, {"Wq": Floats("D D")}),
        "x": Floats("... D"),
    },
    script=after_forward,
    returns=("dx", "grads"),
    checks={"mutates-input": saved_kept},
    keeps_dtype=True,
    cases={
        "a square layer": [Drawn(x=[[1, 2], [-1, 0.5]], d_out=[[1, -2], [3, 1]], F=2, groups=0)],
        "one token": [([1, 0], SMALL, [1, 2]), ([2, 1], SMALL, [3, -1])],
        "a batch of texts": [Drawn(x=[[[1, 2], [0, -1], [2, 1]]] * 2, F=5)],
        "other keys": [Drawn(groups=1)],
        "float32": [Drawn("float32")],
    },
)
