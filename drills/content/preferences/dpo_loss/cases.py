from typing import Any

import numpy as np

from drills.author import Array, Drill, Number
from drills.grading.score_rows import PAST_1024, PAST_CUT_OFFS

LOGS = Array("N", dtypes=("float64",))


def are_logs(*arguments: Any) -> str | None:
    return "a log-probability cannot be above 0" if np.max(arguments[:4]) > 0 else None


def pairs(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    logs = rng.uniform(-6, 0, (4, rng.integers(size // 2, size) + 1)).round(1)
    return *logs, round(rng.uniform(0.1, 0.9), 2)


DRILL = Drill(
    parameters={
        "chosen": LOGS,
        "rejected": LOGS,
        "ref_chosen": LOGS,
        "ref_rejected": LOGS,
        "beta": Number(1e-3, 10, neutral=1, mistake="wrong-beta"),
    },
    result="logs",
    rule=are_logs,
    generate=pairs,
    cases={
        "one pair": [([-2], [-4], [-3], [-1], 0.5), ([-12], [-11], [-14], [-10], 0.1)],
        "a batch": [
            ([-1, -5], [-3, -2], [-2, -3], [-1, -4], 0.5),
            ([-1, -5], [-3, -2], [-2, -3], [-1, -4], 1),
        ],
        "the start of training": [([-5, -1], [-2, -3], [-5, -1], [-2, -3], 0.1)],
        "small terms that still count": [
            (*pair, [0], [0], 1) for gap in PAST_CUT_OFFS for pair in (([-gap], [0]), ([0], [-gap]))
        ],
        "long answers": [([-2000], [-3001], [-2002], [-3000], 0.1)],
        "confidently right": [([-1], [-1001], [-1], [-1], 1), ([-1], [-13], [-1], [-1], 1)],
        "confidently wrong": [
            ([-1001], [-1], [-1], [-1], 1),
            ([-41], [-1], [-1], [-1], 1),
            ([-10000], [0], [0], [-10000], 10),
        ],
    },
    long_cases=[(*(-np.abs(6 * np.sin(np.arange(4 * PAST_1024))).round(1).reshape(4, -1)), 0.5)],
)
