import numpy as np

from drills.author import Array, Drawn, Drill, Floats

INT8: dict = {"dtypes": ("int8",), "low": -127, "high": 127}
X, W = [[1, 2], [3, -1]], [[2, 0], [4, -3]]
SINGLE = np.array([0.5, 0.1], np.float32)

DRILL = Drill(
    parameters={
        "x_q": Array("... N D", "values", called="... inputs", **INT8),
        "x_scales": Floats("... N", low=0, called="..."),
        "W_q": Array("D F", "values", called="inputs outputs", **INT8),
        "W_scales": Floats("F", low=0, called="outputs"),
    },
    rule=lambda _, a, __, b: None if a.dtype == b.dtype else "the scales must have one dtype",
    returns="out",
    keeps_dtype=True,
    cases={
        "small numbers": [(X, [0.5, 3], W, [2, 0.1])],
        "a layer that widens": [Drawn(N=2, D=3, F=4)],
        "a batch of sequences": [([X, W, X], [[1, 2], [3, 4], [5, 6]], W, [2, 0.1])],
        "large products": [([[100, 50]], [0.1], [[2, 0], [4, -100]], [0.5, 0.01])],
        "large sums": [([[127] * n], [0.01], [[127, -127]] * n, [1, 2]) for n in (3, 70)],
        "float32": [(X, SINGLE, W, SINGLE)],
    },
)
