import numpy as np

from drills.author import Array, Drawn, Drill, Floats

ROWS = [[0.5, 0.3, 0.2], [0.1, 0.1, 0.8]]

DRILL = Drill(
    parameters={"d_out": Floats("... K"), "probs": Array("... K", "distribution")},
    keeps_dtype=True,
    cases={
        "one row": [([1, 0, 2], ROWS[0])],
        "a square batch": [([[1, 0], [2, 5]], [[0.25, 0.75], [0.6, 0.4]])],
        "a batch": [([[1, 0, 2], [-1, 3, 1]], ROWS)],
        "more axes": [(np.arange(24.0).reshape(2, 2, 2, 3) % 5, [[ROWS, ROWS[::-1]]] * 2)],
        "probabilities of 0": [([4, 1, 2], [0, 0.5, 0.5]), ([3, -1], [1, 0])],
        "a single class": [([[3], [-1]], [[1], [1]])],
        "float32": [Drawn("float32")],
    },
)
