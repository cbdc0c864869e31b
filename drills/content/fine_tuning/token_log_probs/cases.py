import numpy as np

from drills.author import Array, Drawn, Drill

LOGITS = [[[1, 2, 3], [0, -1, 4]], [[2, 2, 0], [5, 1, -2]]]

DRILL = Drill(
    parameters={
        "logits": Array("B T C", dtypes=("float64", "float32"), called="B T V"),
        "targets": Array("B T", "indices"),
    },
    returns=("log_probs", "entropy"),
    keeps_dtype=True,
    cases={
        "a batch": [(LOGITS, [[0, 2], [1, 1]])],
        "one place": [([[[1, 3]]], [[0]])],
        "no idea": [([[[7, 7, 7, 7], [0, 0, 0, 0]]], [[3, 0]])],
        "large scores": [([[[1000, 1001], [-1000, -1002]]], [[0, 1]])],
        "a confident miss": [([[[0, -40]]], [[1]]), ([[[0, -2000, 1]]], [[1]])],
        "float32": [Drawn("float32"), (np.array([[[100, -100, 99]]], np.float32), [[1]])],
    },
)
