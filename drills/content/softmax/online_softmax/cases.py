import numpy as np

from drills.author import Chunks, Drill
from drills.grading.score_rows import PAST_1024, PAST_CUT_OFFS

RISING = np.linspace(-4, 4, PAST_1024).round(2)

DRILL = Drill(
    parameters={"chunks": Chunks()},
    cases={
        "one chunk": [[[1, 2, 3]], [[2]]],
        "one score at a time": [[[2], [1], [3]]],
        "the maximum rises": [[[1, 0], [2, 3, 1], [5]]],
        "the maximum stays": [[[3, 1], [2], [3, 0]]],
        "negative scores": [[[-3, -2], [-1]], [[-2000, -2001], [-1999]]],
        "large scores": [[[1000, 1001], [1002], [999, 1000]]],
        "chunks of different scale": [[[-10000, -10000], [10000]], [[10000], [-10000, 0], [9999]]],
        "small terms that still count": [[[0, -gap], [-gap]] for gap in PAST_CUT_OFFS],
        "integers": [[np.array([1, 2]), np.array([4, 0, 3]), np.array([2])]],
        "float32": [[np.array([-200, -199], np.float32), np.array([200, 199.5], np.float32)]],
        "many chunks": [list(np.linspace(-4, 4, 60).reshape(20, 3))],
    },
    long_cases=[list(RISING.reshape(-1, 2)), [RISING[:3], RISING]],
)
