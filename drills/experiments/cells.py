"""From a variant's result to a cell of plain values."""

import numbers
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from drills.core.errors import BrokenContent
from drills.experiments.definition import Experiment, Function, call
from drills.experiments.table import Cell, Value

ERROR = "error"
MOST_WARNINGS = 5
LONGEST_WARNING = 200


@contextmanager
def recorded_warnings() -> Iterator[list[str]]:
    """Give a list that holds each distinct warning once the block has ended."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True) as caught, np.errstate(all="warn", under="ignore"):
        warnings.simplefilter("always")
        yield messages
    distinct = dict.fromkeys(str(warning.message)[:LONGEST_WARNING] for warning in caught)
    messages.extend(list(distinct)[:MOST_WARNINGS])


def measure(
    path: Path, experiment: Experiment, variant: Function, scope: Mapping[str, Any]
) -> Cell:
    try:
        with recorded_warnings() as messages:
            result = call(variant, scope)
    except Exception as error:
        # Unless the experiment expects errors, this is its author's bug, reported with its line.
        if ERROR not in experiment.statuses:
            raise
        return Cell(None, ERROR, (f"{type(error).__name__}: {error}".strip(),))
    return judged(path, experiment, result, scope, messages)


def judged(
    path: Path, experiment: Experiment, result: Any, scope: Mapping[str, Any], messages: list[str]
) -> Cell:
    with np.errstate(all="ignore"):
        match call(experiment.judge, {**scope, "result": result}):
            case (value, str(status)) if status in experiment.statuses:
                return Cell(plain(path, value), str(status), tuple(messages))
            case other:
                raise BrokenContent(
                    f"{path}: judge returned {other!r:.60}. Return a value and one of the "
                    f"statuses: {', '.join(experiment.statuses)}. Or add yours to `statuses`."
                )


def plain(path: Path, value: Any) -> Value:
    """Leave NumPy's types behind: the app stores and shows these without loading it."""
    if value is None:
        return None
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    array = as_numbers(value)
    if array is None or array.ndim > 1:
        raise BrokenContent(
            f"{path}: a table cannot hold {value!r:.60}. "
            "Use a number, a flat list of numbers, a text or None."
        )
    return [float(item) for item in array] if array.ndim else float(array)


def as_numbers(value: Any) -> np.ndarray[Any, np.dtype[np.float64]] | None:
    """Return real numbers of any type as a float64 array, and None for anything else."""
    try:
        return np.asarray(value).astype(np.float64, casting="same_kind")
    except TypeError, ValueError:
        return None
