import numpy as np

from drills.author import Array, Drill, Number
from drills.grading.score_rows import PAST_1024


def labels_fit(labels: np.ndarray, num_classes: int) -> str | None:
    return "every label must be below num_classes" if labels.max() >= num_classes else None


DRILL = Drill(
    parameters={"labels": Array("N", "indices"), "num_classes": Number(2, 1000, whole=True)},
    rule=labels_fit,
    cases={
        "a batch": [([2, 0], 3), ([1, 2, 0], 3), ([3, 1, 0, 2, 1], 4)],
        "one label": [([1], 2), ([1], 4), ([0], 3)],
        "repeated labels": [([1, 1, 0, 1], 2), ([2, 2, 2], 3)],
        "classes that never appear": [([0, 1], 4), ([0, 0], 2), ([3, 1], 6)],
        "many classes": [([299, 0, 130], 300)],
    },
    long_cases=[(np.arange(PAST_1024) % 7 % 3, 3), ([999, 512], 1000)],
)
