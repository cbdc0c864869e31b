import numpy as np

from drills.author import Drawn, Drill, Floats

SQUARE = [[1, 2], [3, 4]]
WIDE = [[1, 0, -1], [2, 1, 0]]

DRILL = Drill(
    parameters={"d_out": Floats("... F"), "x": Floats("... D"), "W": Floats("D F")},
    returns=("dx", "dW", "db"),
    keeps_dtype=True,
    cases={
        "a square layer": [([[1, -2], [3, 5]], [[2, 1], [0, -3]], SQUARE)],
        "one example": [([[1, 0, -1]], [[1, 2]], WIDE)],
        "a batch": [Drawn(d_out=[[1, 0, -1], [2, 3, 1]], x=[[1, 2], [-1, 4]], W=WIDE)],
        "one vector": [([1, 0, -1], [1, 2], WIDE)],
        "a batch of sequences": [
            (np.arange(24.0).reshape(2, 4, 3), np.arange(16.0).reshape(2, 4, 2), WIDE),
            (np.arange(18.0).reshape(2, 1, 3, 3), np.arange(12.0).reshape(2, 1, 3, 2), WIDE),
        ],
        "float32": [Drawn("float32")],
    },
)
