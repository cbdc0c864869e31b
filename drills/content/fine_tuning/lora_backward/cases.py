import numpy as np

from drills.author import Drawn, Drill, Floats, Number

W = [[1, 0, -1], [2, 1, 0]]

DRILL = Drill(
    parameters={
        "d_out": Floats("... F"),
        "x": Floats("... D"),
        "W": Floats("D F"),
        "A": Floats("D R"),
        "B": Floats("R F"),
        "alpha": Number(1e-3, 1000, usual=(8, 3, 0.5)),
    },
    returns=("dx", "dA", "dB"),
    keeps_dtype=True,
    cases={
        "rank 1": [([[1, 0, 2], [3, 1, 1]], [[1, 2], [0, -1]], W, [[1], [3]], [[1, -1, 2]], 2)],
        "a higher rank": [Drawn(d_out=[[1, 2, 0, -1]], x=[[1, 2]], R=3, alpha=8)],
        "a square layer": [Drawn(d_out=[[1, 2], [3, -1]], x=[[1, -2], [0, 4]], R=2, alpha=3)],
        "a new adapter": [([[1, 0, 2]], [[1, 2]], W, [[1], [3]], [[0, 0, 0]], 2)],
        "one vector": [([1, 0, 2], [1, -2], W, [[1, 2], [3, 0]], [[1, -1, 2], [0, 1, 1]], 8)],
        "a batch of sequences": [
            Drawn(d_out=np.arange(24.0).reshape(2, 3, 4), x=np.arange(12.0).reshape(2, 3, 2), R=3)
        ],
        "float32": [Drawn("float32")],
    },
)
