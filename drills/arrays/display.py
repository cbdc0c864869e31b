"""Writing a trial out for a person."""

import reprlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from drills.arrays.trial import Cells, Target, Trial, arrays_in, flattened
from drills.core.verdict import Example

Marks = tuple[tuple[int, int], ...]
FEWEST_DIGITS, MOST_DIGITS = 4, 17
# Longer lists show only this many, around the first wrong cell or from their start.
MOST_ITEMS = 12


def example(trial: Trial, shown: Target | None = None) -> Example:
    """`shown` supplies the expected value, when that is not the trial's own target."""
    target, digits = trial.target, _digits(trial)
    names = list(target.drill.parameters)
    arguments = [
        (name, _argument(value) if arrays_in(value) else kind.write(value))
        for name, (kind, value) in zip(names, target.drill.pairs(trial.arguments), strict=True)
    ]
    arguments += [(f"{names[i]} afterwards", _argument(trial.left[i])) for i in trial.changed]
    got, marks = _got(trial, digits)
    return Example(
        label=target.label,
        arguments=tuple(arguments),
        expected=_expected(shown or target, digits, _wrong(trial)),
        got=got,
        marks=marks,
        replay=target.text,
        raised=None if trial.right else trial.outcome.raised,
        printed=trial.outcome.printed,
    )


def summary(trial: Trial) -> str:
    target, value = trial.target, trial.outcome.value
    if trial.right:
        name = list(target.drill.parameters)[trial.changed[0]]
        return f"The result is right, but the call changed its argument {name}."
    if trial.error == "NotImplementedError":
        return "The function is not written yet: it still raises NotImplementedError."
    if target.error:
        instead = f"raised {trial.error}" if trial.error else "returned instead"
        return f"This input should raise {target.error}, and your code {instead}."
    if trial.error:
        return f"Your code raised {trial.error} on this input."
    if value is None:
        return "Your function returned None. Is a return statement missing?"
    if trial.cells is None:
        got = f"a {type(value).__name__}" if trial.parts is None else _shapes(trial.parts)
        return f"Your function returned {got}, and should return {_shapes(target.parts)}."
    if trial.broken:
        return "The result holds nan or inf on this input."
    return "The result is wrong on this input."


def _shapes(parts: Sequence[Any]) -> str:
    words = [f"an array of shape {p.shape}" if p.ndim else "a single number" for p in parts]
    return words[0] if len(words) == 1 else f"{len(words)} results ({', '.join(words)})"


def _digits(trial: Trial) -> int:
    """Enough that every wrong cell reads differently from the true one."""
    if trial.cells is None:
        return FEWEST_DIGITS
    shown = trial.wrong_cells & np.isfinite(trial.target.cells)
    pairs = np.stack([trial.cells, trial.target.cells], axis=1)[shown][:100].tolist()
    for digits in range(FEWEST_DIGITS, MOST_DIGITS):
        if all(_number(got, digits) != _number(true, digits) for got, true in pairs):
            return digits
    return MOST_DIGITS


def _number(value: float, digits: int) -> str:
    if isinstance(value, bool) or (abs(value) < 1e15 and value == int(value)):
        return str(value if isinstance(value, bool) else int(value))
    return f"{value:.{digits}g}"


def _wrong(trial: Trial) -> Cells | None:
    return None if trial.cells is None or trial.right else trial.wrong_cells


def _expected(target: Target, digits: int, wrong: Cells | None) -> str:
    if target.error:
        return f"raises {target.error}"
    if target.drill.guard and not np.isfinite(target.cells).all():
        return f"any finite number from {_number(target.limits[0][0], digits)} up"
    return _written(target.parts, digits, wrong)[0]


def _got(trial: Trial, digits: int) -> tuple[str, Marks]:
    if trial.error:
        return (f"raises {trial.error}" if trial.right else ""), ()
    if trial.parts is None:
        return reprlib.repr(trial.outcome.value), ()
    parts: Sequence[Any] = trial.parts
    if [part.dtype.kind for part in trial.target.parts] == ["b"]:
        parts = [p.astype(bool) if ((p == 0) | (p == 1)).all() else p for p in parts]
    return _written(parts, digits, _wrong(trial))


def _written(parts: Sequence[Any], digits: int, wrong: Any = None) -> tuple[str, Marks]:
    flags = np.zeros(flattened(tuple(parts)).size, bool) if wrong is None else wrong
    text, marks, start = "", [], 0
    for part in parts:
        own = flags[start : start + part.size].reshape(part.shape)
        text += ", " if text else ""
        start += part.size
        focus = np.argwhere(own)[0].tolist() if own.any() else [0] * part.ndim
        for piece, marked in _pieces(part.tolist(), own.tolist(), digits, focus):
            if marked:
                marks.append((len(text), len(text) + len(piece)))
            text += piece
    return text, tuple(marks)


def _pieces(values: Any, flags: Any, digits: int, focus: list[int]) -> Iterator[tuple[str, bool]]:
    if not isinstance(values, list):
        yield _number(values, digits), flags
        return
    first = 0 if focus[0] < MOST_ITEMS else focus[0] - MOST_ITEMS // 2
    end = min(first + MOST_ITEMS, len(values))
    yield (f"[… {first} more, " if first else "["), False
    for index in range(first, end):
        yield ", " if index > first else "", False
        yield from _pieces(values[index], flags[index], digits, focus[1:])
    yield (f", … {len(values) - end} more]" if end < len(values) else "]"), False


def _argument(value: Any) -> str:
    """In full, since the last digit may be the point; float32 and int scores say so."""
    if isinstance(value, list):
        return f"[{', '.join(map(_argument, value))}]"
    if not isinstance(value, np.ndarray) or value.dtype.kind not in "biuf":
        return reprlib.repr(value)
    single = value.dtype == np.float32
    text = _written([value], 7 if single else 15)[0]
    return f"{text} ({value.dtype})" if single or value.dtype.kind == "i" else text
