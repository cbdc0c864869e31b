import numpy as np

from drills.author import Array, Drill

DRILL = Drill(
    parameters={"x": Array("...", dtypes=("float64", "float32"))},
    returns=("value", "slope"),
    keeps_dtype=True,
    cases={
        "ordinary inputs": [[2], [-1, 0, 2], [-0.75, 0.5]],
        "any shape": [[[1, -2, 3], [0, 4, -1]], [[[1], [-1]], [[3], [-3]]]],
        "the tails": [[-4, 4], [-5, 5], [-12, 12]],
        "large inputs": [[-1000], [1000], [-10000, 10000]],
        "float32": [np.array([-2, 0.5, 3], np.float32), np.array([-200, 200], np.float32)],
    },
)
