import numpy as np

from drills.author import Drawn, Drill, Floats

OUT, LSE = Floats("... T hv"), Floats("... T", low=-10_000, high=10_000)
A, B = [[1, 2], [3, -1]], [[5, 0], [-2, 4]]


def fits_float32(out_a, lse_a, out_b, lse_b) -> str | None:
    if any(lse.dtype == np.float32 and abs(lse).max() > 50 for lse in (lse_a, lse_b)):
        return "in float32, each lse must lie within ±50"


DRILL = Drill(
    parameters={"out_a": OUT, "lse_a": LSE, "out_b": OUT, "lse_b": LSE},
    rule=fits_float32,
    returns=("out", "lse"),
    keeps_dtype=True,
    cases={
        "equal parts": [([[2, 0]], [5], [[4, 2]], [5])],
        "unequal parts": [([[1, 2]], [1], [[5, 0]], [3]), (A, [2, 0.5], B, [1, 3])],
        "large scores": [(A, [1000, 999], B, [1001, 995]), (A, [-1000, -999], B, [-1001, -995])],
        "rows far apart": [(A, [1000, -1000], B, [1001, -1002])],
        "one part far ahead": [(A, [2000, 0], B, [0, 2000])],
        "float32": [Drawn("float32")],
    },
)
