"""A result that is right for a multiple of one argument, whatever the factor."""

import numpy as np

from drills.arrays.evidence import DrillEvidence
from drills.arrays.probes.formula import witnesses
from drills.arrays.trial import DrillTrial
from drills.core.spec import replaced
from drills.numerics.stable import Floats

# The factor is looked for from e⁻⁵ to e⁵, among FIRST_TRIES values and then by halving the step.
REACH, FIRST_TRIES, HALVINGS = 5.0, 21, 16
SLACK = 1e-4


def wrong_factor(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Each input may have a factor of its own, since it often comes from a length."""
    names = list(evidence.drill.parameters)
    for name, code in evidence.drill.scaled.items():
        index, decisive = names.index(name), False
        for other in witnesses(evidence, trial):
            if other.cells is None or other.broken:
                break
            power = _best_power(evidence, other, index)
            if not other.resembles(_truth(evidence, other, index, power), SLACK):
                break
            # A result that has stopped moving, as a hard maximum has, fits any large factor.
            around = (_truth(evidence, other, index, power + step) for step in (-1, 1))
            decisive |= not any(other.resembles(cells) for cells in around)
        else:
            if decisive:
                return code
    return None


def _truth(evidence: DrillEvidence, trial: DrillTrial, index: int, power: float) -> Floats:
    scaled = trial.arguments[index] * np.exp(power)
    return evidence.what_if(replaced(trial.arguments, index, scaled)).cells


def _best_power(evidence: DrillEvidence, trial: DrillTrial, index: int) -> float:
    def distance(power: float) -> float:
        assert trial.cells is not None
        return float(np.square(_truth(evidence, trial, index, power) - trial.cells).sum())

    powers, step = np.linspace(-REACH, REACH, FIRST_TRIES, retstep=True)
    best = float(min(powers, key=distance))
    for _ in range(HALVINGS):
        step /= 2
        best = min(best, best - step, best + step, key=distance)
    return best
