"""Faults that show on ordinary input, because the formula itself is another one."""

from collections.abc import Callable

import numpy as np

from drills.arrays.evidence import DrillEvidence
from drills.arrays.reshape import rows
from drills.arrays.specs.array import CLASSES
from drills.arrays.specs.plain import Number
from drills.arrays.trial import DrillTrial
from drills.core.spec import replaced
from drills.numerics.stable import Floats, log_softmax, sigmoid, softmax

# One input can fit a wrong story by chance, so each probe here must fit all of these.
WITNESSES = 4


def witnesses(evidence: DrillEvidence, trial: DrillTrial) -> list[DrillTrial]:
    others = [t for t in evidence.ordinary if t.far and t.cells is not None]
    return [trial, *others[-WITNESSES:]]


def swapped_arguments(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    shapes = [value.shape for _, _, value in evidence.drill.arrays(trial.arguments)]
    if len(trial.arguments) != 2 or len(shapes) != 2 or shapes[0] != shapes[1]:
        return None
    fits = all(
        evidence.probe(other.arguments[::-1]).resembles(other.target.cells)
        for other in witnesses(evidence, trial)
    )
    return "swapped-arguments" if fits else None


def extra_softmax(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    for index, array, _ in evidence.drill.arrays(trial.arguments):
        for squash in (softmax, sigmoid) if array.is_probability or array.holds == "scores" else ():
            inputs = [
                (other, replaced(other.arguments, index, squash(other.arguments[index])))
                for other in witnesses(evidence, trial)
            ]
            if all(other.resembles(evidence.what_if(given).cells) for other, given in inputs):
                return "extra-softmax"
    return None


def missing_softmax(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Handed probabilities, or for a loss their logs, it gives what the scores should have."""
    is_loss = trial.target.shape == ()
    for index, array, _ in evidence.drill.arrays(trial.arguments):
        if array.holds != "scores":
            continue
        if CLASSES in array.names:
            forms = (softmax, log_softmax) if is_loss else (softmax,)
            if any(_right_after(form, evidence, trial, index) for form in forms):
                return "missing-softmax"
        elif is_loss and _right_after(sigmoid, evidence, trial, index):
            return "missing-sigmoid"
    return None


def _right_after(
    form: Callable[[Floats], Floats], evidence: DrillEvidence, trial: DrillTrial, index: int
) -> bool:
    for other in witnesses(evidence, trial):
        given = replaced(other.arguments, index, form(other.arguments[index]))
        if not evidence.probe(given).resembles(other.target.cells):
            return False
    return True


def wrong_setting(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Right once a number, such as the temperature, takes the value at which it does nothing."""
    for index, kind in enumerate(evidence.drill.parameters.values()):
        if not isinstance(kind, Number) or kind.neutral is None or not kind.mistake:
            continue
        if not evidence.probe(replaced(trial.arguments, index, kind.read(kind.neutral))).far:
            return kind.mistake
    return None


def wrong_index(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """An index is out of range, or each row is charged for a class other than its own."""
    for index, array, _ in evidence.drill.arrays(trial.arguments):
        if array.holds not in ("indices", "one-hot") or CLASSES not in trial.target.sizes:
            continue
        if trial.error == "IndexError":
            return "wrong-index"
        batches = [other.arguments for other in witnesses(evidence, trial)]
        alone = [
            evidence.probe(row) for batch in batches for row in rows(evidence.drill, batch)[:2]
        ]
        wrong = [row for row in alone if row.far]
        if len(wrong) > 1 and all(_fits_another_class(evidence, row, index) for row in wrong):
            return "wrong-index"
    return None


def _fits_another_class(evidence: DrillEvidence, row: DrillTrial, index: int) -> bool:
    labels, count = row.arguments[index], row.target.sizes[CLASSES]
    one_hot = labels.shape[-1:] == (count,) and labels.dtype.kind == "f"
    moved = (np.roll(labels, n, -1) if one_hot else (labels + n) % count for n in range(1, count))
    targets = (evidence.what_if(replaced(row.arguments, index, other)) for other in moved)
    return any(row.resembles(target.cells, 1e-3) for target in targets)
