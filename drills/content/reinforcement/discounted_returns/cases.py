import numpy as np

from drills.author import Array, Drawn, Drill, Floats, Number

DRILL = Drill(
    parameters={
        "rewards": Floats("T"),
        "dones": Array("T", "mask"),
        "gamma": Number(0, 1, usual=(0.5, 0.9, 0.99)),
    },
    returns="returns",
    keeps_dtype=True,
    cases={
        "one episode": [([1, -2, 4], [False, False, True], 0.5)],
        "two episodes": [([1, 0, 4, 2, 8], [False, False, True, False, True], 0.5)],
        "an unfinished episode": [([1, 3, 5], [True, False, False], 0.9)],
        "the ends of gamma": [([1, 2, 3], [False, False, True], gamma) for gamma in (1, 0)],
        "a long episode": [(np.ones(1200), np.arange(1200) == 1199, 0.5)],
        "float32": [Drawn("float32")],
    },
)
