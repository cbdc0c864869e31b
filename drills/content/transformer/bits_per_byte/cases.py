import numpy as np

from drills.author import Array, Drawn, Drill

GUESSES = [[[0, 2, 1], [3, 0, -1], [1, 1, 4]]]

DRILL = Drill(
    parameters={
        "logits": Array("N T C", called="B T V"),
        "tokens": Array("N T", "indices", called="B T"),
        "token_bytes": Array("C", "values", dtypes=("int64",), low=1, high=1000, called="V"),
    },
    axes={"T": (2, 3, 4, 5)},
    rule=lambda logits, tokens, token_bytes: None if tokens.shape[1] > 1 else "T must be 2 or more",
    returns="bits",
    cases={
        "one byte each": [(GUESSES, [[0, 1, 2]], [1, 1, 1])],
        "longer tokens": [(GUESSES, [[0, 1, 2]], [7, 1, 4]), (GUESSES, [[2, 0, 0]], [3, 2, 9])],
        "several texts": [Drawn(tokens=[[0, 1, 1], [2, 2, 0]], token_bytes=[2, 5, 3])],
        "a confident miss": [([[[1000, 0], [0, 0]]], [[0, 1]], [1, 2])],
        "a long text": [Drawn(T=70, token_bytes=[2, 5, 3])],
        "float32": [(np.array(GUESSES, np.float32) + 100, [[0, 1, 2]], [7, 1, 4])],
    },
)
