import numpy as np

from drills.author import Drill, Floats

DRILL = Drill(
    parameters={"rewards": Floats("P G", called="prompts answers")},
    returns="pairs",
    cases={
        "one prompt": [[[2, 9, 4, 1]]],
        "several prompts": [[[2, 9, 4], [7, 3, 5], [1, 0, 6]]],
        "equally good": [[[0, 1, 1]]],
        "equally bad": [[[1, 0, 0]], [[0, 0, 1, 1] * 10]],
        "a row that ties": [[[0, 1], [1, 1], [0, 0], [1, 0]]],
        "no preference at all": [[[3, 3]], [[1], [2]]],
        "negative rewards": [[[-3, -1, -7]]],
        "a narrow win": [[[0, 1e-12]], [[1000, 1000.001]]],
        "float32": [np.float32([[0, 1], [1, 1]])],
    },
)
