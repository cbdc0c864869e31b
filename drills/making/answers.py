"""Comparing the reference's answers with each other."""

import math
from typing import Any

from drills.core.observation import Foreign, first_difference, leaves

LARGEST_NUMBER = 1e15


def same(one: Any, other: Any, share: float = 1e-6) -> bool:
    def near(a: Any, b: Any) -> bool:
        if (
            isinstance(a, int | float)
            and isinstance(b, int | float)
            and float in (type(a), type(b))
        ):
            return math.isclose(a, b, rel_tol=share, abs_tol=share / 10)
        return bool(a == b)

    return one == other or first_difference(one, other, near) is None


def unfit(answer: Any) -> str | None:
    """Why an answer cannot be compared."""
    for _, leaf in leaves(answer):
        if isinstance(leaf, Foreign):
            return f"its result holds {leaf.kind}, which cannot be compared"
        if isinstance(leaf, float) and math.isnan(leaf):
            return "its result holds nan"
    return None


def has_infinity(answer: Any) -> bool:
    return any(isinstance(x, float) and abs(x) > LARGEST_NUMBER for _, x in leaves(answer))
