import numpy as np

from drills.author import Array, Drill

DRILL = Drill(
    parameters={"x": Array("...", dtypes=("float64", "float32"))},
    returns=("value", "slope"),
    keeps_dtype=True,
    cases={
        "ordinary inputs": [[2], [-2, 0, 2], [-1.28, 0.5]],
        "any shape": [[[1, -2, 3], [0, 4, -1]], [[[1], [-1]], [[3], [-3]]]],
        "the tails": [[-6, 6], [-12, 12], [-18, 18]],
        "large inputs": [[-1000], [1000], [-10000, 10000]],
        "float32": [np.array([-2, 0.5, 3], np.float32), np.array([-200, 200], np.float32)],
    },
)
