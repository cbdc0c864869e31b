"""The floating-point types on offer, and a search over the numbers that each can hold."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

import numpy as np

from drills.experiments.options import Choice

DType = np.dtype[Any]
FLOAT64 = np.dtype(np.float64)
_HOMES = {"float16": "numpy", "bfloat16": "ml_dtypes", "float32": "numpy", "float64": "numpy"}


class _DTypes(Mapping[str, DType]):
    """ml_dtypes is slow to load, so only a run in bfloat16 waits for it."""

    def __getitem__(self, name: str) -> DType:
        kind: type[np.generic] = getattr(import_module(_HOMES[name]), name)
        return np.dtype(kind)

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


def dtypes(default: str = "float64") -> Choice:
    return Choice("The floating-point type that the arithmetic uses", _DTypes(), default)


def epsilon(dtype: DType) -> float:
    """The distance from 1 to the next number up."""
    return _number(_bits(1, dtype) + 1, dtype) - 1


def edge(
    happens: Callable[[float], object], dtype: DType = FLOAT64, high: float = math.inf
) -> tuple[float, float]:
    """Return the neighbouring numbers of `dtype` between which `happens` turns true.

    It must be false just above 0, and change once on the way to `high`.
    """
    # Positive floats are in the same order as their bit patterns, so bisect those.
    patterns = range(_bits(high, dtype))
    first = bisect_left(patterns, True, lo=1, key=lambda bits: bool(happens(_number(bits, dtype))))
    return _number(first - 1, dtype), _number(first, dtype)


def _bits(number: float, dtype: DType) -> int:
    return int(np.array(number, dtype).view(f"u{dtype.itemsize}"))


def _number(bits: int, dtype: DType) -> float:
    return float(np.array(bits, f"u{dtype.itemsize}").view(dtype))
