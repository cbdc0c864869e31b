"""Faults that leave the result nearly right."""

import numpy as np

from drills.arrays.bench import Bench
from drills.arrays.drill import replaced
from drills.arrays.parameters import BATCH, CLASSES, Number
from drills.arrays.reshape import rows
from drills.arrays.trial import Cells, Trial, within
from drills.numerics.stable import Floats

# Nobody would call a constant above this a guard.
WIDEST_GUARD = 0.02
MOST_DECIMALS = 14


def rounded(bench: Bench, trial: Trial) -> str | None:
    """Every ordinary result sits on a coarse grid, and that grid accounts for this error."""
    if trial.cells is None or trial.target.parts[0].dtype.kind != "f":
        return None
    samples = _unaveraged(bench)
    # Where the true answers are whole numbers, a result on a grid is no symptom.
    if all((t.target.cells == t.target.cells.round()).all() for t in samples):
        return None
    seen = np.concatenate([t.cells for t in samples if t.cells is not None])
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
        if (seen.astype(dtype) == seen).all() or _blind_below(bench, dtype):
            info = np.finfo(dtype)
            slack = (200 * float(info.eps) * np.abs(true) + float(info.tiny))[trial.wrong_cells]
            narrowed = bench.what_if(_narrowed(bench, trial, dtype)).cells
            fits = (error <= slack).all() or trial.resembles(narrowed, 1e-3)
            return "rounded" if fits and (trial.resembles(narrowed) or not trial.broken) else None
    return None


def _answered(bench: Bench) -> list[Trial]:
    """The ordinary trials that gave numbers of the right shape."""
    return [t for t in bench.ordinary if t.cells is not None]


def _unaveraged(bench: Bench) -> list[Trial]:
    """Ordinary trials, a row at a time for a loss: a mean of rounded terms is not round."""
    ordinary = _answered(bench)
    losses = [t for t in ordinary if t.target.shape == () and BATCH in t.target.sizes][-4:]
    alone = [bench.probe(row) for t in losses for row in rows(bench.drill, t.arguments)]
    return alone if alone and all(t.cells is not None for t in alone) else ordinary


def _narrowed(bench: Bench, trial: Trial, dtype: type) -> tuple[object, ...]:
    arguments = trial.arguments
    for index, _, value in bench.drill.arrays(arguments):
        if value.dtype == np.float64:
            arguments = replaced(arguments, index, value.astype(dtype).astype(float))
    return arguments


def _blind_below(bench: Bench, dtype: type) -> bool:
    """Rounding the input to this dtype changes no ordinary result at all."""
    others = [(t, bench.probe(_narrowed(bench, t, dtype))) for t in _answered(bench)[-2:]]
    return all(
        other.target.text != t.target.text
        and other.cells is not None
        and t.resembles(other.cells, 0)
        for t, other in others
    )


def cancellation(bench: Bench, trial: Trial) -> str | None:
    """Small results are off by about one unit in the last place of 1, and are multiples of it."""
    if trial.cells is None:
        return None
    got, true = trial.cells[trial.wrong_cells], trial.target.cells[trial.wrong_cells]
    unit = 2.0**-54
    fits = got.any() and (np.abs(got - true) < 8 * unit).all() and (got % unit == 0).all()
    return "cancellation" if fits else None


def guard_size(bench: Bench, trial: Trial) -> str | None:
    """A larger guard would give this result; or none would, and the input has an exact 0."""
    if not bench.drill.guard or trial.cells is None or trial.broken:
        return None
    at_the_end = any(
        array.is_probability and ((value == 0) | (value == 1)).any()
        for _, array, value in bench.drill.arrays(trial.arguments)
    )
    if within(trial.cells, *trial.target.limits_with(WIDEST_GUARD)).all():
        return "large-eps"
    return "no-log-guard" if at_the_end else None


def pulled_from_the_ends(bench: Bench, trial: Trial) -> str | None:
    """A log of probabilities that can never be 0 is guarded all the same."""
    if not _slightly_off(bench, trial) or bench.drill.result != "logs":
        return None
    for index, array, value in bench.drill.arrays(trial.arguments):
        if array.holds == "probabilities" and not (trial.target.ordinary and trial.far):
            assert trial.cells is not None
            if (np.abs(trial.cells) < np.abs(trial.target.cells))[trial.wrong_cells].any():
                low = bench.probe(replaced(trial.arguments, index, np.full(value.shape, 1e-12)))
                exact_near_zero = low.resembles(low.target.cells, 1e-3)
                return "eps-in-denominator" if exact_near_zero else "large-eps"
    return None


def raised_floor(bench: Bench, trial: Trial) -> str | None:
    """Tiny probabilities come back larger, and the rest hardly change."""
    if not _slightly_off(bench, trial) or bench.drill.result != "probabilities":
        return None
    assert trial.cells is not None
    if not (_lifted(trial).any() and (np.abs(trial.cells - trial.target.cells) < 2e-3).all()):
        return None
    # A guard lifts every tiny probability. A mask that leaks lifts only the hidden ones.
    for index, array, mask in bench.drill.arrays(trial.arguments):
        if array.holds == "mask" and mask.shape == trial.target.shape:
            shaped = (t for t in bench.trials if t.cells is not None)
            if not any(_lifted(t)[t.arguments[index].ravel()].any() for t in shaped):
                return "small-mask-value"
    return "large-eps"


def _lifted(trial: Trial) -> Cells:
    assert trial.cells is not None
    return (trial.cells > 2 * trial.target.cells) & trial.wrong_cells


def shrunken_rows(bench: Bench, trial: Trial) -> str | None:
    """All probabilities of a row are too small by one factor, so its denominator is too large."""
    arrays = bench.drill.arrays(trial.arguments)
    if not _slightly_off(bench, trial) or all(array.holds != "scores" for _, array, _ in arrays):
        return None
    assert trial.cells is not None
    got, true = trial.cells, trial.target.cells
    width = trial.target.sizes.get(CLASSES, 1) if got.size > 1 else 1
    if bench.drill.result == "values" or got.size % width:
        return None
    if bench.drill.result == "probabilities" and (got[true == 0] > 0).any():
        return None  # the missing share went to another entry
    table = _shares(trial).reshape(-1, width)
    lowest, highest = np.fmin.reduce(table, axis=1), np.fmax.reduce(table, axis=1)
    uneven = (highest - lowest > 1e-5) | (lowest < 0.499) | (highest > 1 + 1e-9)
    # Any loss that is a little high fits so far. A constant also takes its share of every other.
    always = all((_shares(t) < 1 - 1e-13).any() for t in _answered(bench) if t.target.cells.any())
    return "eps-in-denominator" if (lowest < 1).any() and always and not uneven.any() else None


def _shares(trial: Trial) -> Floats:
    """Each probability behind the result, over the true one."""
    assert trial.cells is not None
    got, true = trial.cells, trial.target.cells
    if trial.target.drill.result == "logs":
        return np.exp(true - got if (true >= 0).all() and got.size == 1 else got - true)
    return np.where(true > 1e-9, got / true, np.nan)


def padded_setting(bench: Bench, trial: Trial) -> str | None:
    """The result is right for a divisor, such as the temperature, plus a small constant."""
    for index, kind in enumerate(bench.drill.parameters.values()):
        if isinstance(kind, Number) and kind.neutral == 1 and _slightly_off(bench, trial):
            for power in range(2, 11):
                padded = replaced(trial.arguments, index, trial.arguments[index] + 10.0**-power)
                if trial.resembles(bench.what_if(padded).cells, 1e-10):
                    return "eps-in-denominator"
    return None


def _slightly_off(bench: Bench, trial: Trial) -> bool:
    """Finite and of the right shape, in a drill that has no guard band to explain it."""
    return trial.cells is not None and not trial.broken and not bench.drill.guard
