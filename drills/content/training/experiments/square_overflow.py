"""One loud feature

A few features of a trained model grow far larger than the rest. Here RMSNorm gets the row
`[size, 0, 0, 0]`, with a gain of 1. Its root mean square is half of `size`, so the first output
should be 2. The largest float16 is 65,504.

- **narrow** does all the arithmetic in the chosen dtype.
- **widened** works in float64, and rounds the result.

Your own function gets the narrow row. The drill did not ask it to cope with that.
"""

import numpy as np

from drills.experiments.author import Array, Conclusion, DType, Experiment, Sweep, dtypes, edge

EPS = 1e-5


def row(size: float, dtype: DType) -> Array:
    return np.array([size, 0, 0, 0], dtype)


def first_output(x: Array) -> float:
    rms = np.sqrt((x * x).mean() + x.dtype.type(EPS))
    return float(x[0] / rms)


def widened(size: float, dtype: DType) -> float:
    return float(dtype.type(first_output(row(size, dtype).astype(np.float64))))


def judge(result: float) -> tuple[float, str]:
    if not np.isfinite(result):
        return result, "nan"
    return result, "right" if abs(result - 2) < 0.05 else "zero" if result == 0 else "off"


def conclude(dtype: DType) -> Conclusion:
    last, first = edge(lambda x: bool(np.isinf(dtype.type(x) * dtype.type(x))), dtype)
    return {"last_safe": last, "first_lost": first}, (
        f"In {dtype.name}, the square of {float(first):.6g} is already infinite. A finite number "
        "divided by infinity is 0, so the row is wiped out with no nan to warn you. That is why "
        "models in float16 compute their norms in a wider dtype."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("size", "The loud feature", "1, 100, 255, 256, 1000, 60000", low=1, high=1e300),
    settings={"dtype": dtypes("float16")},
    variants={"narrow": lambda size, dtype: first_output(row(size, dtype)), "widened": widened},
    judge=judge,
    question="In the narrow dtype, what is the first output?",
    statuses={
        "right": "About 2",
        "off": "Another number",
        "zero": "Exactly 0",
        "nan": "nan or infinite",
    },
    conclude=conclude,
    labels={"last_safe": "largest size with a square", "first_lost": "next size up"},
    drill="rms-norm",
    yours=lambda function, size, dtype: function(row(size, dtype), np.ones(4, dtype), EPS)[0],
    log_x=True,
)
