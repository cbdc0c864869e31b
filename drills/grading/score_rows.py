"""Named inputs for any drill that takes a vector of scores or a batch of them."""

from typing import Any

import numpy as np

# A shortcut that starts at a round number is furthest off just past it. Beyond these, what it
# drops is within every tolerance.
PAST_CUT_OFFS = (5.001, 10.001, 12.001, 15.001, 20.001, 25.001)
# Lengths just past the round numbers at which code stops early or starts a new window. Classes
# get the shorter, since a right solution may add up the whole row again for each of them.
PAST_128, PAST_1024 = 130, 1030

SCORE_ROWS: dict[str, list[Any]] = {
    "one row": [[1, 2, 3], [0, 0], [2, -1, 0.5, 0.5], [[1, 2, 3]]],
    "a batch": [[[1, 2, 3], [1, 1, 5]], [[0, 1], [2, 5]]],
    "large scores": [[1000, 1001, 1002], [-1000, -1001], [709, 709, 709], [9999.9, 9998.7]],
    "spread-out scores": [
        [0, -2000],
        [-1000, 0, 1000],
        [10000, -10000, 9999],
        [-10000, -3000, -3001],
        [0, -12, -18, -25],
        [0, -100, -740],
        [-20, -21],
    ],
    "small terms that still count": [[0, -gap] for gap in PAST_CUT_OFFS],
    "rows of different scale": [[[0, 1], [1000, 1000]], [[-5000, -5001, -5003], [0, 1, 2]]],
    "integers": [np.array([1, 2, 3]), np.array([[1000, 1001, 998], [-3, 0, 2]])],
    "float32": [
        np.array([100, 101], np.float32),
        np.array([[200, 199, -200], [-200, -199, -198]], np.float32),
    ],
    "many classes": [np.linspace(-4, 4, 129)],
}
