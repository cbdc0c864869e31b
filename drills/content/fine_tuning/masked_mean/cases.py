from collections.abc import Callable
from typing import Any

import numpy as np

from drills.author import Array, Drawn, Drill, Floats, Maybe, Number

YES, NO = True, False
VALUES = [[1, 2, 9], [6, 50, -4]]
RAGGED = [[YES, YES, YES], [YES, NO, NO]]


def average(masked_mean: Callable, values: np.ndarray, mask: np.ndarray, divisor: float) -> Any:
    """Later drills leave the divisor out, so its default counts."""
    return masked_mean(values, mask) if divisor is None else masked_mean(values, mask, divisor)


def hidden_values_have_no_effect(
    masked_mean: Callable, values: np.ndarray, mask: np.ndarray, divisor: float
) -> str | None:
    plain = average(masked_mean, values.copy(), mask.copy(), divisor)
    for junk in (np.inf, -np.inf, np.nan):
        found = average(masked_mean, np.where(mask, values, junk), mask.copy(), divisor)
        if np.isfinite(plain) and not np.isclose(found, plain):
            return f"With {junk} wherever the mask is False, your result turns into {found}."
    return None


DRILL = Drill(
    parameters={
        "values": Floats("..."),
        "mask": Array("...", "mask"),
        "divisor": Maybe(Number(1e-6, 1e9, usual=(4, 10, 2.5))),
    },
    script=average,
    checks={"masked-by-multiplying": hidden_values_have_no_effect},
    cases={
        "rows of different lengths": [(VALUES, RAGGED, None)],
        "a fixed divisor": [(VALUES, RAGGED, 8), (VALUES, RAGGED, 0.5)],
        "zeros that count": [([0, 3, 0, 7], [YES, YES, YES, NO], None)],
        "one value": [([-3, 5], [YES, NO], None)],
        "an empty row": [(VALUES, [[NO, NO, NO], [NO, YES, YES]], None)],
        "nothing counts": [([1, 2], [NO, NO], None), ([1, 2], [NO, NO], 4)],
        "many values": [(np.arange(120.0), np.arange(120) % 3 > 0, n) for n in (None, 100)],
        "float32": [Drawn("float32")],
    },
)
