"""Faults that need large scores, exact zeros or another dtype to show."""

import numpy as np

from drills.arrays.evidence import DrillEvidence
from drills.arrays.reshape import as_vector, rows
from drills.arrays.specs.array import BATCH, CLASSES
from drills.arrays.trial import DrillTrial
from drills.core.spec import Arguments, replaced
from drills.numerics.stable import Floats
from drills.numerics.tolerance import LARGEST_GUARD

# Past this, exp overflows or rounds to 0 in float64.
EXP_RANGE = 750


def integer_output(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    floats = trial.arguments
    for index, array, value in evidence.drill.arrays(trial.arguments):
        if value.dtype.kind == "i" and array.allowed[0] == "float64":
            floats = replaced(floats, index, value.astype(float))
    if floats is trial.arguments:
        return None
    other = evidence.probe(floats)
    differs = other.cells is not None and not other.broken and not trial.resembles(other.cells)
    return "integer-output" if other.right or differs else None


def no_log_guard(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """It breaks at an exact 0 or 1, and not a little way inside."""
    for index, array, value in evidence.drill.arrays(trial.arguments):
        if array.is_probability and trial.broken and ((value == 0) | (value == 1)).any():
            inside = evidence.probe(replaced(trial.arguments, index, value.clip(1e-3, 1 - 1e-3)))
            if inside.cells is not None and not inside.broken:
                return "no-log-guard"
    return None


def overflow(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """A row breaks by itself, and works once its scores are small."""
    if (index := _scores(evidence, trial)) is None or not _collapsed(trial):
        return None
    for row in map(evidence.probe, rows(evidence.drill, trial.arguments)):
        scores = row.arguments[index]
        if row.right or not _collapsed(row) or log_of_softmax(evidence, row):
            continue
        # A reduction down the batch also divides 0 by 0, through no fault of the shift.
        vector = as_vector(evidence.drill, row.arguments)
        if vector and evidence.probe(vector).right:
            continue
        small = evidence.probe(replaced(row.arguments, index, scores * 1e-3 / _size(scores)))
        if small.cells is not None and not _collapsed(small):
            return "wrong-shift" if _survives_a_large_row(evidence, index) else "no-shift"
    return None


def global_max(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Each row is right alone, and so is the batch once its rows are level."""
    index = _scores(evidence, trial)
    if index is None or trial.target.sizes.get(BATCH, 1) < 2:
        return None
    if CLASSES not in trial.target.sizes or not (trial.far or trial.broken):
        return None
    alone = map(evidence.probe, rows(evidence.drill, trial.arguments))
    if not all(row.right for row in alone):
        return None
    return None if _centred(evidence, trial, index).far else "global-max"


def log_of_softmax(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """With each row's top at 0 nothing overflows, yet a very low log is infinite or stuck."""
    index = _scores(evidence, trial)
    # A ceiling is far below the truth somewhere. An error that is always slight is another fault.
    if index is None or evidence.drill.result != "logs" or not any(t.far for t in evidence.trials):
        return None
    if CLASSES in trial.target.sizes:
        trial = _centred(evidence, trial, index)
        if trial.error == "OverflowError" or any("overflow" in text for text in trial.warned):
            return None
    elif trial.broken:
        return None
    if trial.right or _size(trial.arguments[index]) < 5:
        return None
    if trial.cells is None:
        return "log-of-softmax" if trial.error == "ValueError" else None  # math.log(0)
    got, true = trial.cells[trial.wrong_cells], trial.target.cells[trial.wrong_cells]
    if trial.cells.size > 1 and trial.broken and trial.wrong_cells.all():
        return None
    stuck = (np.abs(got) < np.abs(true)) & (np.abs(true) > 4)
    return "log-of-softmax" if (stuck | ~np.isfinite(got)).any() else None


def clipped_input(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """The wrong cells do not move when the input goes further out."""
    if trial.cells is None or _collapsed(trial) or not any(t.right for t in evidence.trials):
        return None
    wrong = trial.wrong_cells
    # A guard on the probability also holds a log still, a hair away from 0.
    slight = (np.abs(trial.cells - trial.target.cells)[wrong] < 10 * LARGEST_GUARD).all()
    if (slight and evidence.drill.result == "logs") or _wrong_on_tiny_scores(evidence, trial):
        return None
    if _ignores_scores(evidence, trial):
        return None
    for further in _further_out(evidence, trial):
        other = evidence.probe(further)
        if other.cells is None or other.cells.shape != wrong.shape:
            continue
        # Standing still is a symptom only where the true answer moves.
        true = trial.target.cells
        scale = np.abs(trial.cells - true)
        if evidence.drill.result == "probabilities":
            scale = np.minimum(scale, true)
        if not (np.abs(other.target.cells - true) > 1e-3 * scale)[wrong].any():
            continue
        if (np.abs(other.cells - trial.cells) <= 1e-12 * np.abs(trial.cells))[wrong].all():
            return "clipped-input"
    return None


def _wrong_on_tiny_scores(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    """No clip reaches these, unless it is a clip on a setting such as the temperature."""
    index, pairs = _scores(evidence, trial), evidence.drill.pairs(trial.arguments)
    if index is None or not all(kind.is_ordinary(v) for kind, v in pairs if type(v) is float):
        return False
    scores = trial.arguments[index]
    return evidence.probe(replaced(trial.arguments, index, scores * 1e-6 / _size(scores))).far


def _ignores_scores(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    """A clip has an inside, where the result moves. These cells stand still near 0 as well."""
    if (index := _scores(evidence, trial)) is None or trial.cells is None:
        return False
    scores = trial.arguments[index]
    small = evidence.probe(replaced(trial.arguments, index, scores * 0.01 / _size(scores))).cells
    if small is None:
        return False
    return bool((small == trial.cells)[trial.wrong_cells].all())


def _further_out(evidence: DrillEvidence, trial: DrillTrial) -> list[Arguments]:
    inputs = []
    for index, array, value in evidence.drill.arrays(trial.arguments):
        if array.holds == "scores":
            inputs.append(replaced(trial.arguments, index, value * 2))
        elif array.holds == "probabilities":
            nearer = np.where(value < 0.5, value / 2, (1 + value) / 2)
            inputs.append(replaced(trial.arguments, index, nearer))
    for index, value in enumerate(trial.arguments):
        if isinstance(value, float) and not trial.target.ordinary:
            inputs.append(replaced(trial.arguments, index, value * (2 if value > 1 else 0.5)))
    return inputs


def _centred(evidence: DrillEvidence, trial: DrillTrial, index: int) -> DrillTrial:
    """The same input, with each row's top score at 0."""
    scores = trial.arguments[index]
    centred = scores - scores.max(axis=-1, keepdims=True)
    return evidence.probe(replaced(trial.arguments, index, centred))


def _scores(evidence: DrillEvidence, trial: DrillTrial) -> int | None:
    arrays = evidence.drill.arrays(trial.arguments)
    return next((index for index, array, _ in arrays if array.holds == "scores"), None)


def _size(scores: Floats) -> float:
    return float(np.abs(scores).max()) or 1.0


def _met_nan(trial: DrillTrial) -> bool:
    return any("invalid value" in text for text in trial.warned)


def _collapsed(trial: DrillTrial) -> bool:
    """It broke, hid a nan behind a made-up value, or gave a whole row of zero probabilities."""
    if trial.broken or (trial.far and _met_nan(trial)):
        return True
    if trial.parts is None or trial.cells is None or trial.target.drill.result != "probabilities":
        return False
    return CLASSES in trial.target.sizes and bool((trial.parts[0] == 0).all(axis=-1).any())


def _survives_a_large_row(evidence: DrillEvidence, index: int) -> bool:
    """Unshifted scores never do, so some shift is at work."""
    for trial in evidence.trials:
        if CLASSES in trial.target.sizes and not (trial.far or _met_nan(trial)):
            scores = trial.arguments[index]
            tops = np.abs(scores.max(axis=-1))
            # A high temperature shrinks the scores, so only ordinary settings count.
            others = evidence.drill.pairs(trial.arguments)
            plain = all(kind.is_ordinary(v) and v <= 1 for kind, v in others if type(v) is float)
            if plain and tops.max() > EXP_RANGE:
                return True
    return False
