"""Dropping keepdims

A batch has one row of scores for each example, and each row of its softmax should sum to 1. With
`e = exp(x)`, here are three ways to divide:

- **dropped**: `e / e.sum(axis=1)`
- **axis-0**: `e / e.sum(axis=0, keepdims=True)`
- **kept**: `e / e.sum(axis=1, keepdims=True)`

The batch has `columns` classes (3 to begin with) and a growing number of rows. A cell shows the
row sum that is furthest from 1.
"""

import numpy as np

from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table
from drills.numerics.stable import softmax


def batch(rows: int, columns: int) -> Array:
    return np.random.default_rng(0).normal(size=(rows, columns))


def divided(rows: int, columns: int, axis: int, keepdims: bool) -> Array:
    e = np.exp(batch(rows, columns))
    totals = e.sum(axis=axis, keepdims=True) if keepdims else e.sum(axis=axis)
    return np.asarray(e / totals)


def judge(result: Array, rows: int, columns: int) -> tuple[float, str]:
    sums = result.sum(axis=1)
    right = np.allclose(result, softmax(batch(rows, columns)))
    return sums[np.abs(sums - 1).argmax()], "ok" if right else "wrong"


def conclude(table: Table, columns: int) -> Conclusion:
    silent, loud = (table.inputs_where("dropped", status) for status in ("wrong", "error"))
    square = batch(columns, columns)
    dropped, kept = (square.sum(axis=1, keepdims=keep).shape for keep in (False, True))
    findings = {
        "silently_wrong": len(silent),
        "raised": len(loud),
        "square_sums_dropped": str(dropped),
        "square_sums_kept": str(kept),
    }
    return findings, (
        f"Without keepdims, {len(loud)} of these batches raised and {len(silent)} went wrong in "
        f"silence. A square batch's sums have shape {dropped} in place of {kept}. That fits the "
        "columns, so column j is divided by the sum of row j. A single row is safe, as its one sum "
        "is stretched."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("rows", "Examples in the batch", "1..6", low=1, high=64, whole=True),
    settings={"columns": Number("Classes in each row", 3, low=2, high=64, whole=True)},
    variants={
        "dropped": lambda rows, columns: divided(rows, columns, axis=1, keepdims=False),
        "axis-0": lambda rows, columns: divided(rows, columns, axis=0, keepdims=True),
        "kept": lambda rows, columns: divided(rows, columns, axis=1, keepdims=True),
    },
    judge=judge,
    question="What does e / e.sum(axis=1) do on each batch?",
    statuses={
        "ok": "The right probabilities",
        "wrong": "No complaint, but the wrong numbers",
        "error": "NumPy raises an exception",
    },
    conclude=conclude,
    labels={
        "silently_wrong": "batches silently wrong",
        "raised": "batches that raised",
        "square_sums_dropped": "shape of the sums without keepdims",
        "square_sums_kept": "shape with keepdims",
    },
    drill="softmax",
    yours=lambda function, rows, columns: function(batch(rows, columns)),
)
