"""Faults that leave the result nearly right."""

import numpy as np

from drills.arrays.cells import Cells, within
from drills.arrays.evidence import DrillEvidence
from drills.arrays.reshape import rows
from drills.arrays.specs.array import BATCH, CLASSES
from drills.arrays.specs.plain import Number
from drills.arrays.trial import DrillTrial
from drills.core.spec import replaced
from drills.numerics.stable import Floats

# Nobody would call a constant above this a guard.
WIDEST_GUARD = 0.02
MOST_DECIMALS = 14


def rounded(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Every ordinary result sits on a coarse grid, and that grid accounts for this error."""
    if trial.cells is None or trial.target.parts[0].dtype.kind != "f":
        return None
    samples = _unaveraged(evidence)
    # Where the true answers are whole numbers, a result on a grid is no symptom.
    if all((t.target.cells == t.target.cells.round()).all() for t in samples):
        return None
    seen = np.concatenate([t.cells for t in samples if t.cells is not None])
    # One value over and over, or nan, lies on every grid.
    if np.isnan(seen).any() or (seen == seen[0]).all():
        return None
    true = trial.target.cells
    error = np.abs(trial.cells - true)[trial.wrong_cells]
    if (seen == seen.round()).all() and seen.any() and (error < 1).all():
        return "integer-output"
    for decimals in range(1, MOST_DECIMALS):
        if (np.abs(seen.round(decimals) - seen) <= 4e-16 * np.abs(seen)).all():
            if (error <= 10.0 ** (1 - decimals)).all():
                return "rounded"
            break  # float16 values have few decimals too
    for dtype in (np.float16, np.float32):
        if (seen.astype(dtype) == seen).all() or _blind_below(evidence, dtype):
            info = np.finfo(dtype)
            slack = (200 * float(info.eps) * np.abs(true) + float(info.tiny))[trial.wrong_cells]
            narrowed = evidence.what_if(_narrowed(evidence, trial, dtype)).cells
            fits = (error <= slack).all() or trial.resembles(narrowed, 1e-3)
            return "rounded" if fits and (trial.resembles(narrowed) or not trial.broken) else None
    return None


def _answered(evidence: DrillEvidence) -> list[DrillTrial]:
    """The ordinary trials that gave numbers of the right shape."""
    return [t for t in evidence.ordinary if t.cells is not None]


def _unaveraged(evidence: DrillEvidence) -> list[DrillTrial]:
    """Ordinary trials, a row at a time for a loss: a mean of rounded terms is not round."""
    ordinary = _answered(evidence)
    losses = [t for t in ordinary if t.target.shape == () and BATCH in t.target.sizes][-4:]
    alone = [evidence.probe(row) for t in losses for row in rows(evidence.drill, t.arguments)]
    return alone if alone and all(t.cells is not None for t in alone) else ordinary


def _narrowed(evidence: DrillEvidence, trial: DrillTrial, dtype: type) -> tuple[object, ...]:
    arguments = trial.arguments
    for index, _, value in evidence.drill.arrays(arguments):
        if value.dtype == np.float64:
            arguments = replaced(arguments, index, value.astype(dtype).astype(float))
    return arguments


def _blind_below(evidence: DrillEvidence, dtype: type) -> bool:
    """Rounding the input to this dtype changes no ordinary result at all."""
    others = [(t, evidence.probe(_narrowed(evidence, t, dtype))) for t in _answered(evidence)[-2:]]
    return all(
        other.target.text != t.target.text
        and other.cells is not None
        and t.resembles(other.cells, 0)
        for t, other in others
    )


def cancellation(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Small results are off by about one unit in the last place of 1, and are multiples of it."""
    if trial.cells is None:
        return None
    got, true = trial.cells[trial.wrong_cells], trial.target.cells[trial.wrong_cells]
    unit = 2.0**-54
    fits = got.any() and (np.abs(got - true) < 8 * unit).all() and (got % unit == 0).all()
    return "cancellation" if fits else None


def guard_size(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """A larger guard would give this result; or none would, and the input has an exact 0."""
    if not evidence.drill.guard or trial.cells is None or trial.broken:
        return None
    at_the_end = any(
        array.is_probability and ((value == 0) | (value == 1)).any()
        for _, array, value in evidence.drill.arrays(trial.arguments)
    )
    if within(trial.cells, *trial.target.limits_with(WIDEST_GUARD)).all():
        return "large-eps"
    return "no-log-guard" if at_the_end else None


def pulled_from_the_ends(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """A log of probabilities that can never be 0 is guarded all the same."""
    if not _slightly_off(evidence, trial) or evidence.drill.result != "logs":
        return None
    for index, array, value in evidence.drill.arrays(trial.arguments):
        if array.holds == "probabilities" and not (trial.target.ordinary and trial.far):
            assert trial.cells is not None
            if (np.abs(trial.cells) < np.abs(trial.target.cells))[trial.wrong_cells].any():
                low = evidence.probe(replaced(trial.arguments, index, np.full(value.shape, 1e-12)))
                exact_near_zero = low.resembles(low.target.cells, 1e-3)
                return "eps-in-denominator" if exact_near_zero else "large-eps"
    return None


def raised_floor(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Tiny probabilities come back larger, and the rest hardly change."""
    if not _slightly_off(evidence, trial) or evidence.drill.result != "probabilities":
        return None
    assert trial.cells is not None
    if not (_lifted(trial).any() and (np.abs(trial.cells - trial.target.cells) < 2e-3).all()):
        return None
    # A guard lifts every tiny probability. A mask that leaks lifts only the hidden ones.
    for index, array, mask in evidence.drill.arrays(trial.arguments):
        if array.holds == "mask" and mask.shape == trial.target.shape:
            shaped = (t for t in evidence.trials if t.cells is not None)
            if not any(_lifted(t)[t.arguments[index].ravel()].any() for t in shaped):
                return "small-mask-value"
    return "large-eps"


def _lifted(trial: DrillTrial) -> Cells:
    assert trial.cells is not None
    return (trial.cells > 2 * trial.target.cells) & trial.wrong_cells


def shrunken_rows(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """All probabilities of a row are too small by one factor, so its denominator is too large."""
    arrays = evidence.drill.arrays(trial.arguments)
    if not _slightly_off(evidence, trial) or all(array.holds != "scores" for _, array, _ in arrays):
        return None
    assert trial.cells is not None
    got, true = trial.cells, trial.target.cells
    width = trial.target.sizes.get(CLASSES, 1) if got.size > 1 else 1
    if evidence.drill.result == "values" or got.size % width:
        return None
    if evidence.drill.result == "probabilities" and (got[true == 0] > 0).any():
        return None  # the missing share went to another entry
    table = _shares(trial).reshape(-1, width)
    lowest, highest = np.fmin.reduce(table, axis=1), np.fmax.reduce(table, axis=1)
    uneven = (highest - lowest > 1e-5) | (lowest < 0.499) | (highest > 1 + 1e-9)
    # Any loss that is a little high fits so far. A constant also takes its share of every other.
    always = all(
        (_shares(t) < 1 - 1e-13).any() for t in _answered(evidence) if t.target.cells.any()
    )
    return "eps-in-denominator" if (lowest < 1).any() and always and not uneven.any() else None


def _shares(trial: DrillTrial) -> Floats:
    """Each probability behind the result, over the true one."""
    assert trial.cells is not None
    got, true = trial.cells, trial.target.cells
    if trial.target.drill.result == "logs":
        return np.exp(true - got if (true >= 0).all() and got.size == 1 else got - true)
    return np.where(true > 1e-9, got / true, np.nan)


def padded_setting(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """The result is right for a divisor, such as the temperature, plus a small constant."""
    for index, kind in enumerate(evidence.drill.parameters.values()):
        if isinstance(kind, Number) and kind.neutral == 1 and _slightly_off(evidence, trial):
            for power in range(2, 11):
                padded = replaced(trial.arguments, index, trial.arguments[index] + 10.0**-power)
                if trial.resembles(evidence.what_if(padded).cells, 1e-10):
                    return "eps-in-denominator"
    return None


def _slightly_off(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    """Finite and of the right shape, in a drill that has no guard band to explain it."""
    return trial.cells is not None and not trial.broken and not evidence.drill.guard
