import numpy as np

from drills.author import Drawn, Drill, Floats, Size


def counting(*shape: int) -> np.ndarray:
    return np.arange(float(np.prod(shape))).reshape(shape)


DRILL = Drill(
    parameters={"x": Floats("B T D"), "heads": Size("H")},
    axes={"D": "H * h"},
    keeps_dtype=True,
    cases={
        "two heads": [(counting(1, 2, 4), 2), (counting(1, 3, 8), 2)],
        "one head": [(counting(1, 2, 3), 1)],
        "one token": [(counting(1, 1, 6), 3)],
        "a batch": [(counting(2, 4, 15), 3)],
        "float32": [Drawn("float32")],
    },
)
