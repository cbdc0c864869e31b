"""Faults in handling shapes and axes."""

import numpy as np

from drills.arrays.cells import as_numbers, near
from drills.arrays.evidence import DrillEvidence
from drills.arrays.reshape import as_batch, as_vector, rows
from drills.arrays.specs.array import BATCH, CLASSES
from drills.arrays.trial import DrillTrial


def extra_result(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Every result that was asked for comes in a tuple, with others."""
    value, wanted = trial.outcome.value, trial.target.parts
    if trial.cells is not None or not isinstance(value, tuple) or len(value) <= len(wanted):
        return None
    members = [parts[0] for member in value if (parts := as_numbers(member, 1))]
    found = all(any(near(got, true.astype(float)) for got in members) for true in wanted)
    return "extra-result" if found else None


def wrong_shape(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    if trial.cells is not None or not trial.parts or len(trial.parts) != len(trial.target.parts):
        return None
    for got, true in zip(trial.parts, trial.target.parts, strict=True):
        readings: list[np.ndarray | np.floating] = [got, got.T]
        if true.ndim == 0 and got.size:  # the terms of a loss, never reduced
            readings += [got.mean(), got.sum(), got.sum() / trial.target.sizes.get(BATCH, 1)]
        if not any(near(np.ravel(reading), true.ravel().astype(float)) for reading in readings):
            return None
    return "wrong-shape"


def missing_keepdims(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """One row works, an oblong batch raises, and a square one comes back wrong."""
    if _count(trial) < 2 or CLASSES not in trial.target.sizes:
        return None
    batches = _batches(evidence)
    square = [other for other in batches if _count(other) == other.target.sizes[CLASSES]]
    oblong = [other for other in batches if _count(other) != other.target.sizes[CLASSES]]
    if not (square and oblong and all(other.error == "ValueError" for other in oblong)):
        return None
    if any(other.error for other in square):
        return None
    row = evidence.probe(rows(evidence.drill, trial.arguments)[0])
    works = not row.far if trial.target.shape == () else row.cells is not None
    return "missing-keepdims" if works else None


def vector_only(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    vector = as_vector(evidence.drill, trial.arguments)
    if not trial.error or not vector or evidence.probe(vector).cells is None:
        return None
    return "vector-only" if all(other.cells is None for other in _batches(evidence)) else None


def batch_only(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    batch = as_batch(evidence.drill, trial.arguments)
    if not batch:
        return None
    other = evidence.probe(batch)
    works = other.cells is not None if trial.error else not other.far
    return "batch-only" if works else None


def wrong_total(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Rows should sum to 1, as probabilities; instead the whole batch does, or each column."""
    shape = trial.target.shape
    if trial.cells is None or not shape or len(shape) != 2 or shape[0] < 2:
        return None
    got, true = trial.cells.reshape(shape), trial.target.parts[0]
    if evidence.drill.result == "logs":
        got, true = np.exp(got), np.exp(true)
    if not _is_one(true.sum(axis=1)) or _is_one(got.sum(axis=1)):
        return None
    if _is_one(got.sum()):
        return "global-sum"
    return "wrong-axis" if _is_one(got.sum(axis=0)) else None


def wrong_axis(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """A vector is right, the same numbers as a batch of one row are not, and rows interact."""
    vector = as_vector(evidence.drill, trial.arguments)
    if trial.cells is None or not vector or BATCH not in trial.target.sizes:
        return None
    row = evidence.probe(rows(evidence.drill, trial.arguments)[0])
    if not row.far or row.error or evidence.probe(vector).far:
        return None
    return (
        "wrong-axis"
        if any(_rows_interact(evidence, other) for other in _batches(evidence))
        else None
    )


def one_row_only(evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    """Each row is right as a batch of its own, and the rows together are not."""
    if _count(trial) < 2 or any(t.far and _count(t) == 1 for t in evidence.ordinary):
        return None
    alone = map(evidence.probe, rows(evidence.drill, trial.arguments))
    return "one-row-only" if all(row.right for row in alone) else None


def _rows_interact(evidence: DrillEvidence, batch: DrillTrial) -> bool:
    alone = (evidence.probe(row).cells for row in rows(evidence.drill, batch.arguments))
    return not batch.resembles([cell for cells in alone if cells is not None for cell in cells])


def _count(trial: DrillTrial) -> int:
    return trial.target.sizes.get(BATCH, 0)


def _batches(evidence: DrillEvidence) -> list[DrillTrial]:
    return [trial for trial in evidence.ordinary if _count(trial) > 1]


def _is_one(totals: object) -> bool:
    return bool((np.abs(np.asarray(totals) - 1) < 2e-3).all())
