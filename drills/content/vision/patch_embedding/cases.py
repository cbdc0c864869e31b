import numpy as np

from drills.author import Drawn, Drill, Floats, Size


def counting(*shape: int) -> np.ndarray:
    return np.arange(1.0, np.prod(shape) + 1).reshape(shape)


DRILL = Drill(
    parameters={
        "images": Floats("B height width K", called="B height width C"),
        "W": Floats("pixels D"),
        "b": Floats("D"),
        "patch": Size("P"),
    },
    axes={
        "height": "down * P",
        "width": "across * P",
        "pixels": "P * P * K",
        "P": (1, 2, 3),
        "K": (1, 2, 3),
        "down": (1, 2, 3),
        "across": (1, 2, 3),
    },
    keeps_dtype=True,
    cases={
        "four squares": [(counting(1, 4, 4, 1), counting(4, 2), [10, -20], 2)],
        "several channels": [(counting(2, 4, 4, 2), counting(8, 1), [1], 2)],
        "a wide image": [(counting(1, 4, 6, 1), counting(4, 1), [0], 2)],
        "one square": [(counting(1, 3, 3, 2), counting(18, 2), [1, 2], 3)],
        "a large image": [(counting(1, 40, 36, 1), counting(16, 1), [1], 4)],
        "float32": [Drawn("float32")],
    },
)
