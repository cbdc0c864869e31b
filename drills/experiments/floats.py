"""The floating-point types on offer, and a search over the numbers that each can hold."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np

from drills.experiments.options import Choice

DType = np.dtype[Any]
DTYPES = {
    kind.name: kind
    for kind in map(np.dtype, (np.float16, ml_dtypes.bfloat16, np.float32, np.float64))
}
# Unlike NumPy's own finfo, this one knows bfloat16.
_limits: Callable[[DType], Any] = ml_dtypes.finfo


def dtypes(default: str = "float64") -> Choice:
    return Choice("The floating-point type that the arithmetic uses", DTYPES, default)


def epsilon(dtype: DType) -> float:
    """The distance from 1 to the next number up."""
    return float(_limits(dtype).eps)


def edge(
    happens: Callable[[float], object],
    dtype: DType = DTYPES["float64"],
    high: float | None = None,
) -> tuple[float, float]:
    """Return the neighbouring numbers of `dtype` between which `happens` turns true.

    It must be false just above 0, true at `high`, and change once on the way.
    """
    # Positive floats are in the same order as their bit patterns, so bisect those.
    unsigned = np.dtype(f"uint{8 * dtype.itemsize}")
    top = np.array(_limits(dtype).max if high is None else high, dtype)

    def number(bits: int) -> float:
        return float(np.array(bits, unsigned).view(dtype))

    patterns = range(int(top.view(unsigned)))
    first = bisect_left(patterns, True, lo=1, key=lambda bits: bool(happens(number(bits))))
    return number(first - 1), number(first)
