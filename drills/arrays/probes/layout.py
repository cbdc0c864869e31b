"""Faults in handling shapes and axes."""

import numpy as np

from drills.arrays.bench import Bench
from drills.arrays.parameters import BATCH, CLASSES
from drills.arrays.reshape import as_batch, as_vector, rows
from drills.arrays.trial import Trial, as_numbers, near


def extra_result(bench: Bench, trial: Trial) -> str | None:
    """Every result that was asked for comes in a tuple, with others."""
    value, wanted = trial.outcome.value, trial.target.parts
    if trial.cells is not None or not isinstance(value, tuple) or len(value) <= len(wanted):
        return None
    members = [parts[0] for member in value if (parts := as_numbers(member, 1))]
    found = all(any(near(got, true.astype(float)) for got in members) for true in wanted)
    return "extra-result" if found else None


def wrong_shape(bench: Bench, trial: Trial) -> str | None:
    if trial.cells is not None or not trial.parts or len(trial.parts) != len(trial.target.parts):
        return None
    for got, true in zip(trial.parts, trial.target.parts, strict=True):
        readings: list[np.ndarray | np.floating] = [got, got.T]
        if true.ndim == 0 and got.size:  # the terms of a loss, never reduced
            readings += [got.mean(), got.sum(), got.sum() / trial.target.sizes.get(BATCH, 1)]
        if not any(near(np.ravel(reading), true.ravel().astype(float)) for reading in readings):
            return None
    return "wrong-shape"


def missing_keepdims(bench: Bench, trial: Trial) -> str | None:
    """One row works, an oblong batch raises, and a square one comes back wrong."""
    if _count(trial) < 2 or CLASSES not in trial.target.sizes:
        return None
    batches = _batches(bench)
    square = [other for other in batches if _count(other) == other.target.sizes[CLASSES]]
    oblong = [other for other in batches if _count(other) != other.target.sizes[CLASSES]]
    if not (square and oblong and all(other.error == "ValueError" for other in oblong)):
        return None
    if any(other.error for other in square):
        return None
    row = bench.probe(rows(bench.drill, trial.arguments)[0])
    works = not row.far if trial.target.shape == () else row.cells is not None
    return "missing-keepdims" if works else None


def vector_only(bench: Bench, trial: Trial) -> str | None:
    vector = as_vector(bench.drill, trial.arguments)
    if not trial.error or not vector or bench.probe(vector).cells is None:
        return None
    return "vector-only" if all(other.cells is None for other in _batches(bench)) else None


def batch_only(bench: Bench, trial: Trial) -> str | None:
    batch = as_batch(bench.drill, trial.arguments)
    if not batch:
        return None
    other = bench.probe(batch)
    works = other.cells is not None if trial.error else not other.far
    return "batch-only" if works else None


def wrong_total(bench: Bench, trial: Trial) -> str | None:
    """Rows should sum to 1, as probabilities; instead the whole batch does, or each column."""
    shape = trial.target.shape
    if trial.cells is None or not shape or len(shape) != 2 or shape[0] < 2:
        return None
    got, true = trial.cells.reshape(shape), trial.target.parts[0]
    if bench.drill.result == "logs":
        got, true = np.exp(got), np.exp(true)
    if not _is_one(true.sum(axis=1)) or _is_one(got.sum(axis=1)):
        return None
    if _is_one(got.sum()):
        return "global-sum"
    return "wrong-axis" if _is_one(got.sum(axis=0)) else None


def wrong_axis(bench: Bench, trial: Trial) -> str | None:
    """A vector is right, the same numbers as a batch of one row are not, and rows interact."""
    vector = as_vector(bench.drill, trial.arguments)
    if trial.cells is None or not vector or BATCH not in trial.target.sizes:
        return None
    row = bench.probe(rows(bench.drill, trial.arguments)[0])
    if not row.far or row.error or bench.probe(vector).far:
        return None
    return "wrong-axis" if any(_rows_interact(bench, other) for other in _batches(bench)) else None


def one_row_only(bench: Bench, trial: Trial) -> str | None:
    """Each row is right as a batch of its own, and the rows together are not."""
    if _count(trial) < 2 or any(t.far and _count(t) == 1 for t in bench.ordinary):
        return None
    alone = map(bench.probe, rows(bench.drill, trial.arguments))
    return "one-row-only" if all(row.right for row in alone) else None


def _rows_interact(bench: Bench, batch: Trial) -> bool:
    alone = (bench.probe(row).cells for row in rows(bench.drill, batch.arguments))
    return not batch.resembles([cell for cells in alone if cells is not None for cell in cells])


def _count(trial: Trial) -> int:
    return trial.target.sizes.get(BATCH, 0)


def _batches(bench: Bench) -> list[Trial]:
    return [trial for trial in bench.ordinary if _count(trial) > 1]


def _is_one(totals: object) -> bool:
    return bool((np.abs(np.asarray(totals) - 1) < 2e-3).all())
