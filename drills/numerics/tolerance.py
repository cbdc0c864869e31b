"""How far a result may be from the truth and still be right."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from drills.numerics.stable import Floats

LARGEST_GUARD = 2e-7
Band = tuple[float, float]


@dataclass(frozen=True)
class Tolerance:
    """A relative error with an absolute floor, and the same pair for float32 input."""

    relative: float | Floats = 2e-6
    floor: float | Floats = 1e-9
    relative32: float | Floats = 1e-4
    floor32: float | Floats = 1e-5

    def allowed(self, expected: Floats, single_precision: bool) -> Floats:
        if single_precision:
            return np.maximum(self.relative32 * np.abs(expected), self.floor32)
        return np.maximum(self.relative * np.abs(expected), self.floor)


def loss_band(guard: float, hit: Floats, classes: int) -> Band:
    """The mean losses that guards up to `guard` give, from each true class's probability."""
    # The low end adds the guard. The high end clips below 1 and then normalises the row again.
    with np.errstate(divide="ignore"):  # a guard may be as small as it likes, so 0 has no ceiling
        high = -np.log(np.minimum(hit, 1 - guard) / (1 + classes * guard))
    return float(-np.log(hit + guard).mean()), float(high.mean())


def entropy_band(guard: float, p: Floats) -> Band:
    """The entropies that guards up to `guard` give, on the log alone or on the weight too."""
    exact = np.where(p > 0, p, 1.0)
    guarded = (p + guard, np.clip(p, guard, 1 - guard), (p + guard) / (1 + p.size * guard))
    terms = [-p * np.log(exact), -np.where(p > guard, p, 0.0) * np.log(exact)]
    terms += [-weight * np.log(q) for q in guarded for weight in (p, q)]
    return _span(terms)


def _span(terms: Iterable[Floats]) -> Band:
    table = np.array(list(terms))
    return float(table.min(axis=0).sum()), float(table.max(axis=0).sum())
