from collections.abc import Callable

import numpy as np

from drills.author import Array, Choice, Drill, Number, Tolerance
from drills.numerics.stable import logsumexp

FUNCTIONS = {
    "squares": lambda x: np.square(x).sum(),
    "cubes": lambda x: np.power(x, 3).sum(),
    "squared sum": lambda x: np.sum(x) ** 2,
    "logsumexp": lambda x: logsumexp(x).sum(),
}


def small_enough(f: Callable[..., float], x: np.ndarray, h: float) -> str | None:
    if x.size > 100 or np.abs(x).max() > 5:
        return "x may hold up to 100 entries, each within ±5"
    return None


DRILL = Drill(
    parameters={
        "f": Choice(FUNCTIONS),
        "x": Array("...", "values", dtypes=("float64", "int64")),
        "h": Number(1e-5, 1),
    },
    # Dividing by a small h magnifies the rounding in f, which depends on how x was nudged.
    tolerance=Tolerance(floor=1e-6),
    rule=small_enough,
    cases={
        "one entry": [("cubes", [2], 0.1), ("squares", [1], 0.5)],
        "a vector": [("cubes", [2, 1], 0.1), ("squares", [1, -2, 0], 0.5), ("cubes", [1, 0], 1)],
        "entries that interact": [("squared sum", [1, 2, -1], 0.5), ("logsumexp", [1, 2, 3], 0.5)],
        "a small step": [("logsumexp", [1, 2, 3], 1e-5), ("cubes", [0.1, -0.7, 4.3], 1e-4)],
        "more axes": [
            ("squares", [[1, 2], [3, 4]], 0.1),
            ("logsumexp", [[1, 2, 5], [0.1, 3, 0.2]], 0.1),
            ("logsumexp", np.linspace(-2, 2, 12).reshape(2, 3, 2), 0.01),
        ],
        "integers": [("cubes", np.array([2, 1]), 0.1), ("logsumexp", np.array([1, 2, 3]), 1e-3)],
    },
    long_cases=[
        ("cubes", np.linspace(-2, 2, 100).round(2), 0.1),
        ("squares", np.linspace(-2, 2, 100).round(2).reshape(50, 2), 0.1),
    ],
)
