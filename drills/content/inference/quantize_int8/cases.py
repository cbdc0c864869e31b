import numpy as np

from drills.author import Drill, Floats, Number

ROWS = [[0.5, -1.27, 0.018], [3, 0.7, -2.2]]


def by_default(quantize, x, bits):
    return quantize(x) if bits == 8 else quantize(x, bits)


def rounds_one_way(x, bits) -> str | None:
    largest = np.abs(x).max(axis=-1, keepdims=True).astype(float)
    steps = np.abs(x) / np.where(largest > 0, largest, 1) * (2 ** (bits - 1) - 1)
    near_half = np.abs(steps % 1 - 0.5) < (1e-4 if x.dtype == np.float32 else 1e-9)
    # Every order of the arithmetic gives exactly a half here.
    exact = (bits == 2) & (np.frexp(largest)[0] == 0.5) & (steps == 0.5)
    if (near_half & ~exact).any():
        return "no entry may lie half way between two steps, where the last digit would decide"


DRILL = Drill(
    parameters={
        "x": Floats("... N D", called="... D"),
        "bits": Number(2, 8, whole=True, usual=(8, 4, 3)),
    },
    script=by_default,
    rule=rounds_one_way,
    returns=("q", "scales"),
    keeps_dtype=True,
    cases={
        "one row": [([[0.5, 1.27, 0.018]], 8), ([[0.5, -1.27, -0.018]], 8)],
        "rows of different sizes": [(ROWS, 8), ([[1, 0.3], [70, 100]], 8)],
        "fewer bits": [(ROWS, bits) for bits in (4, 3, 2)],
        "a row of zeros": [([[0, 0], [1, 3]], 8)],
        "a tiny row": [([[1e-15, -3e-15], [1, 3]], 8)],
        "halves": [([[2, 1, -1]], 2)],
        "a long row": [([range(1, 72)], 8)],
        "float32": [(np.array([ROWS, [[0, 0, 0], [1, 2, 3]]], np.float32), 8)],
    },
)
