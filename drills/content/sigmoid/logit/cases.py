import numpy as np

from drills.author import Array, Drill, Tolerance
from drills.grading.score_rows import PAST_1024
from drills.numerics.stable import logit

# 1 − (1 − 1e-12) is not quite 1e-12, so each limit is given a little room.
ROOM = 1.001


def off_the_ends(p: np.ndarray) -> str | None:
    nearest = 1e-3 if p.dtype == np.float32 else 1e-12
    if np.minimum(p, 1 - p).min() * ROOM < nearest:
        return f"p must stay {nearest:g} away from 0 and 1"
    return None


DRILL = Drill(
    parameters={"p": Array("...", "probabilities")},
    result="logs",
    expected=logit,
    rule=off_the_ends,
    tolerance=lambda p: Tolerance(np.where(np.minimum(p, 1 - p) <= 1e-9 * ROOM, 1e-4, 2e-6)),
    cases={
        "ordinary probabilities": [[0.5], [0.9], [0.1, 0.5, 0.75]],
        "any shape": [
            [[0.1, 0.2, 0.7], [0.9, 0.6, 0.5]],
            [[0.2], [0.7]],
            [[[0.1, 0.6], [0.3, 0.8]]],
        ],
        "near 0": [[1e-3], [1e-6], [1e-8], [1e-12]],
        "near 1": [[0.999], [0.999999], [0.99999999], [1 - 1e-12]],
        "near one half": [[0.4999, 0.5001]],
        "float32": [np.array([0.001, 0.25, 0.999], np.float32)],
    },
    long_cases=[np.linspace(0.01, 0.99, PAST_1024).round(3)],
)
