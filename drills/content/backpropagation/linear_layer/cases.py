from collections.abc import Callable

import numpy as np

from drills.author import Drawn, Drill, Floats, Maybe


def apply(linear_layer: Callable, x: np.ndarray, W: np.ndarray, b: np.ndarray | None) -> object:
    """Later drills leave the bias out, so its default counts."""
    return linear_layer(x, W) if b is None else linear_layer(x, W, b)


SQUARE = [[1, 2], [3, 4]]
WIDE = [[1, 0, -1], [2, 1, 0]]

DRILL = Drill(
    parameters={"x": Floats("... D"), "W": Floats("D F"), "b": Maybe(Floats("F"))},
    script=apply,
    keeps_dtype=True,
    cases={
        "a square layer": [([[1, 2], [0, -1]], SQUARE, [10, -20])],
        "more outputs than inputs": [([[1, 2]], WIDE, [0, 10, 20])],
        "no bias": [([[1, 2]], WIDE, None)],
        "one vector": [([1, -2], WIDE, [1, 2, 3])],
        "a batch of sequences": [
            ([[[1, 2], [3, 4], [5, 6]], [[0, 1], [1, 0], [2, 2]]], WIDE, None)
        ],
        "many outputs": [Drawn(F=70, b=list(range(70)))],
        "float32": [Drawn("float32"), Drawn("float32", b=None)],
    },
)
