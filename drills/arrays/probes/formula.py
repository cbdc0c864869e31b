"""Faults that show on ordinary input, because the formula itself is another one."""

import numpy as np

from drills.arrays.bench import Bench
from drills.arrays.drill import replaced
from drills.arrays.parameters import CLASSES, Number
from drills.arrays.reshape import rows
from drills.arrays.trial import Trial
from drills.numerics.stable import log_softmax, sigmoid, softmax

# One input can fit a wrong story by chance, so each probe here must fit all of these.
WITNESSES = 4


def witnesses(bench: Bench, trial: Trial) -> list[Trial]:
    others = [t for t in bench.ordinary if t.far and t.cells is not None]
    return [trial, *others[-WITNESSES:]]


def swapped_arguments(bench: Bench, trial: Trial) -> str | None:
    shapes = [value.shape for _, _, value in bench.drill.arrays(trial.arguments)]
    if len(trial.arguments) != 2 or len(shapes) != 2 or shapes[0] != shapes[1]:
        return None
    fits = all(
        bench.probe(other.arguments[::-1]).resembles(other.target.cells)
        for other in witnesses(bench, trial)
    )
    return "swapped-arguments" if fits else None


def extra_softmax(bench: Bench, trial: Trial) -> str | None:
    for index, array, _ in bench.drill.arrays(trial.arguments):
        for squash in (softmax, sigmoid) if array.is_probability or array.holds == "scores" else ():
            inputs = [
                (other, replaced(other.arguments, index, squash(other.arguments[index])))
                for other in witnesses(bench, trial)
            ]
            if all(other.resembles(bench.what_if(given).cells) for other, given in inputs):
                return "extra-softmax"
    return None


def missing_softmax(bench: Bench, trial: Trial) -> str | None:
    """Handed probabilities, or for a loss their logs, it gives what the scores should have."""
    forms = (softmax, log_softmax) if trial.target.shape == () else (softmax,)
    for index, array, _ in bench.drill.arrays(trial.arguments):
        for form in forms if array.holds == "scores" and CLASSES in array.names else ():
            inputs = [
                (other, replaced(other.arguments, index, form(other.arguments[index])))
                for other in witnesses(bench, trial)
            ]
            if all(bench.probe(given).resembles(other.target.cells) for other, given in inputs):
                return "missing-softmax"
    return None


def wrong_setting(bench: Bench, trial: Trial) -> str | None:
    """Right once a number, such as the temperature, takes the value at which it does nothing."""
    for index, kind in enumerate(bench.drill.parameters.values()):
        if not isinstance(kind, Number) or kind.neutral is None or not kind.mistake:
            continue
        if not bench.probe(replaced(trial.arguments, index, kind.read(kind.neutral))).far:
            return kind.mistake
    return None


def wrong_index(bench: Bench, trial: Trial) -> str | None:
    """An index is out of range, or each row is charged for a class other than its own."""
    for index, array, _ in bench.drill.arrays(trial.arguments):
        if array.holds not in ("indices", "one-hot") or CLASSES not in trial.target.sizes:
            continue
        if trial.error == "IndexError":
            return "wrong-index"
        batches = [other.arguments for other in witnesses(bench, trial)]
        alone = [bench.probe(row) for batch in batches for row in rows(bench.drill, batch)[:2]]
        wrong = [row for row in alone if row.far]
        if len(wrong) > 1 and all(_fits_another_class(bench, row, index) for row in wrong):
            return "wrong-index"
    return None


def _fits_another_class(bench: Bench, row: Trial, index: int) -> bool:
    labels, count = row.arguments[index], row.target.sizes[CLASSES]
    one_hot = labels.shape[-1:] == (count,) and labels.dtype.kind == "f"
    moved = (np.roll(labels, n, -1) if one_hot else (labels + n) % count for n in range(1, count))
    targets = (bench.what_if(replaced(row.arguments, index, other)) for other in moved)
    return any(row.resembles(target.cells, 1e-3) for target in targets)
