"""Measurements for a drill's oracle and checks."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any
lazy import tracemalloc

import numpy as np

from drills.core.observation import leaves
lazy from drills.arrays.tensor_watch import Largest

STEP = 1e-6
# A right solution lands further than this many standard errors out once in 500 million times.
SIGMAS = 6


def gradient(forward: Callable[[Any], Any], at: Any, d_out: Any = 1.0) -> Any:
    """The gradient of sum(forward(at) * d_out) by central differences.

    `at` is an array, or a tuple, list or dict of them, and the gradient has the same form.
    """
    point, slopes = _mapped(at, np.array), _mapped(at, np.zeros_like)
    for (_, array), (_, slope) in zip(leaves(point), leaves(slopes), strict=True):
        for index, middle in np.ndenumerate(array.copy()):
            for sign in (1, -1):
                array[index] = middle + sign * STEP
                slope[index] += sign * np.sum(forward(point) * d_out) / (2 * STEP)
            array[index] = middle
    return tuple(slopes) if isinstance(at, tuple) else slopes


def _mapped(tree: Any, make: Callable[..., Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _mapped(item, make) for key, item in tree.items()}
    if isinstance(tree, list | tuple):
        return [_mapped(item, make) for item in tree]
    return make(tree, dtype=float)


def is_plausible(hits: Any, tries: int, chance: Any) -> bool:
    """Whether this many hits could come from that many tries. Both may be arrays, for outcomes."""
    mean = tries * np.asarray(chance)
    spread = np.sqrt(mean * (1 - np.asarray(chance)))
    # A rare outcome has a longer tail than its spread suggests.
    return bool((np.abs(hits - mean) <= SIGMAS * spread + SIGMAS * (spread > 0)).all())


def peak_memory(call: Callable[[], Any]) -> int:
    """The most bytes that the call held at once, NumPy's arrays included."""
    tensors = Largest() if "torch" in sys.modules else None
    tracemalloc.start()
    try:
        with tensors or nullcontext():
            call()
        return tracemalloc.get_traced_memory()[1] + (tensors.bytes if tensors else 0)
    finally:
        tracemalloc.stop()
