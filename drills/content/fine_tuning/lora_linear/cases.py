from collections.abc import Callable

import numpy as np

from drills.author import Drawn, Drill, Floats, Number, peak_memory

LARGE = 300


def stays_narrow(lora_linear: Callable, x: np.ndarray, *rest: object) -> str | None:
    row, W, A, B = (
        np.ones(shape) for shape in ((1, LARGE), (LARGE, LARGE), (LARGE, 2), (2, LARGE))
    )
    if peak_memory(lambda: lora_linear(row, W, A, B, 4.0)) > W.nbytes / 2:
        return f"For one row and a W of {LARGE} × {LARGE}, you build an array about as large as W."
    return None


W = [[1, 0, -1], [2, 1, 0]]

DRILL = Drill(
    parameters={
        "x": Floats("... D"),
        "W": Floats("D F"),
        "A": Floats("D R"),
        "B": Floats("R F"),
        "alpha": Number(1e-3, 1000, usual=(8, 3, 0.5)),
    },
    keeps_dtype=True,
    checks={"update-built": stays_narrow},
    cases={
        "rank 1": [([[1, 2]], W, [[1], [3]], [[1, -1, 2]], 2)],
        "a higher rank": [Drawn(D=2, F=4, R=3, alpha=8), Drawn(D=5, F=3, R=2, alpha=3)],
        "a new adapter": [([[1, 2]], W, [[1], [3]], [[0, 0, 0]], 2)],
        "one vector": [([1, -2], W, [[1, 2], [3, 0]], [[1, -1, 2], [0, 1, 1]], 8)],
        "a batch of sequences": [Drawn(x=np.arange(12.0).reshape(2, 3, 2), R=3)],
        "float32": [Drawn("float32")],
    },
)
