"""Writing a trial out for a person."""

import reprlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from drills.arrays.cells import Cells, is_numeric
from drills.arrays.trial import DrillTarget, DrillTrial
from drills.arrays.writing import FEWEST_DIGITS, Marks, brief, number, written
from drills.core import report
from drills.core.verdict import Example

MOST_DIGITS = 17


def example(trial: DrillTrial, shown: DrillTarget | None = None) -> Example:
    """`shown` supplies the expected value, when that is not the trial's own target."""
    target, digits = trial.target, _digits(trial)
    called = Example(
        label=target.label,
        arguments=(*target.drill.show(trial.arguments), *_afterwards(trial)),
        replay=target.text,
        raised=None if trial.right else trial.outcome.raised,
        printed=trial.outcome.printed,
    )
    if not target.is_formula:
        return _at_its_place(called, trial, digits)
    got, marks = _got(trial, digits)
    expected = _expected(shown or target, digits, _wrong(trial))
    return replace(called, expected=expected, got=got, marks=marks)


def _afterwards(trial: DrillTrial) -> list[tuple[str, str]]:
    names = list(trial.target.drill.parameters)
    return [(f"{names[i]} afterwards", brief(trial.left[i], 15)) for i in trial.changed]


def _at_its_place(called: Example, trial: DrillTrial, digits: int) -> Example:
    target, found = trial.target, trial.difference
    if found is None:
        expected = ("" if target.drill.compare else "for example, ") + brief(target.expected)
        return replace(called, expected=expected, got="" if trial.error else brief(trial.got))
    if not (is_numeric(found.expected) and is_numeric(found.got)):
        return replace(report.example(trial), arguments=called.arguments)
    wrong = None if found.why else trial.wrong_cells[target.spans[found.place]]
    got, marks = written([_like(found.got, found.expected)], digits, wrong)
    expected = written([found.expected], digits, wrong)[0]
    if found.why:
        got, expected = (
            f"{got}, shape {found.got.shape}",
            f"{expected}, shape {found.expected.shape}",
        )
    return replace(called, place=found.place, expected=expected, got=got, marks=marks)


def summary(trial: DrillTrial) -> str:
    target, value = trial.target, trial.outcome.value
    if trial.right:
        name = list(target.drill.parameters)[trial.changed[0]]
        return f"The result is right, but the call changed its argument {name}."
    if target.error and trial.error != "NotImplementedError" and not trial.hung:
        instead = f"raised {trial.error}" if trial.error else "returned instead"
        return f"This input should raise {target.error}, and your code {instead}."
    if trial.error or value is None:
        return report.summary(trial)
    if not target.is_formula:
        if trial.difference is None:
            return trial.broken_check[1] if trial.broken_check else trial.mistyped
        return report.in_words(trial.difference)
    if trial.cells is None:
        got = f"a {type(value).__name__}" if trial.parts is None else _shapes(trial.parts)
        return f"Your function returned {got}, and should return {_shapes(target.parts)}."
    if trial.broken:
        return "The result holds nan or inf on this input."
    return "The result is wrong on this input."


def _shapes(parts: Sequence[Any]) -> str:
    words = [f"an array of shape {p.shape}" if p.ndim else "a single number" for p in parts]
    return words[0] if len(words) == 1 else f"{len(words)} results ({', '.join(words)})"


def _digits(trial: DrillTrial) -> int:
    """Enough that every wrong cell reads differently from the true one."""
    if trial.cells is None:
        return FEWEST_DIGITS
    shown = trial.wrong_cells & np.isfinite(trial.target.cells)
    pairs = np.stack([trial.cells, trial.target.cells], axis=1)[shown][:100].tolist()
    for digits in range(FEWEST_DIGITS, MOST_DIGITS):
        if all(number(got, digits) != number(true, digits) for got, true in pairs):
            return digits
    return MOST_DIGITS


def _wrong(trial: DrillTrial) -> Cells | None:
    return None if trial.cells is None or trial.right else trial.wrong_cells


def _expected(target: DrillTarget, digits: int, wrong: Cells | None) -> str:
    if target.error:
        return f"raises {target.error}"
    if target.drill.guard and not np.isfinite(target.cells).all():
        return f"any finite number from {number(target.limits[0][0], digits)} up"
    return written(target.parts, digits, wrong)[0]


def _like(got: Any, expected: Any) -> Any:
    """Results are kept as numbers, but a mask reads as True and False."""
    is_mask = np.asarray(expected).dtype == bool and np.isin(got, (0, 1)).all()
    return np.asarray(got, bool) if is_mask else got


def _got(trial: DrillTrial, digits: int) -> tuple[str, Marks]:
    if trial.error:
        return (f"raises {trial.error}" if trial.right else ""), ()
    if trial.parts is None:
        return reprlib.repr(trial.outcome.value), ()
    parts: Sequence[Any] = trial.parts
    if len(parts) == len(trial.target.parts):
        parts = list(map(_like, parts, trial.target.parts, strict=True))
    return written(parts, digits, _wrong(trial))
