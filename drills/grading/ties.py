"""Accepting any way of breaking a tie, in drills that keep only the likeliest tokens."""

import numpy as np

from drills.arrays.drill import TOLERANCES
from drills.numerics.stable import Floats


def keeps_likeliest(got: Floats, probs: Floats, count: int) -> bool:
    """Whether `got` is some `count` of the likeliest tokens, renormalised and in their places."""
    # Among equally likely tokens, follow the solution's own choice.
    kept = np.lexsort((-got, -probs))[:count]
    expected = np.zeros(len(probs))
    expected[kept] = probs[kept] / probs[kept].sum()
    allowed = TOLERANCES["probabilities"].allowed(expected, single_precision=False)
    return bool((np.abs(got - expected) <= allowed).all())
