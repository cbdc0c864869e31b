"""Writing a trial out for the learner."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from algorithms.bench import Trial
from algorithms.results import misfit, same, tidy_item
from drills.core.verdict import Example, out_of_time

MOST_SHOWN = 1000
MOST_REPEATS = 8


def example(trial: Trial) -> Example:
    named = dict(zip(trial.cases.arguments, trial.arguments, strict=True))
    got, marks = ("", ()) if trial.raised else _marked(trial)
    return Example(
        label=trial.label,
        arguments=tuple((name, _brief(value)) for name, value in named.items()),
        expected=repr(trial.expected),
        got=got,
        marks=marks,
        replay=", ".join(f"{name}={value!r}" for name, value in named.items()),
        raised=trial.raised,
        printed=trial.printed,
    )


def summary(trial: Trial) -> str:
    if trial.hung:
        return out_of_time("", "", "").summary
    if trial.raised:
        return f"Your code raised {trial.raised.kind} on this input."
    if names := misfit(trial.got, trial.expected):
        return f"Your function returned {names[0]}, where {names[1]} was expected."
    if isinstance(trial.got, list) and len(trial.got) != len(trial.expected):
        return f"Your result has length {len(trial.got)}, where {len(trial.expected)} was expected."
    return "Your result is wrong on this input."


def _brief(value: Any) -> str:
    """Write a long list of a few runs as, say, [-100] * 101."""
    if not isinstance(value, list) or len(value) <= MOST_REPEATS:
        return repr(value)
    runs = " + ".join(f"[{item!r}] * {len(list(run))}" for item, run in groupby(value))
    return runs if 2 * len(runs) < len(repr(value)) else repr(value)


def _marked(trial: Trial) -> tuple[str, tuple[tuple[int, int], ...]]:
    if not (isinstance(trial.got, list) and isinstance(trial.expected, list)):
        text = repr(trial.got)[: 10 * MOST_SHOWN]
        return text, ((0, len(text)),) if trial.failed else ()
    items = trial.got[:MOST_SHOWN]
    cells = [repr(item)[:MOST_SHOWN] for item in items]
    marks, offset = [], 1
    for cell, wrong in zip(cells, _wrong_items(trial, items), strict=True):
        if wrong:
            marks.append((offset, offset + len(cell)))
        offset += len(cell) + 2
    more = ", …" if len(trial.got) > MOST_SHOWN else ""
    return f"[{', '.join(cells)}{more}]", tuple(marks)


def _wrong_items(trial: Trial, items: Sequence[Any]) -> list[bool]:
    expected = trial.expected
    if not trial.cases.any_order:
        return [
            i >= len(expected) or not same(trial.cases, item, expected[i])
            for i, item in enumerate(items)
        ]
    unclaimed = [tidy_item(trial.cases, item) for item in expected]
    wrong = []
    for item in (tidy_item(trial.cases, item) for item in items):
        match = next(
            (i for i, other in enumerate(unclaimed) if same(trial.cases, item, other)), None
        )
        wrong.append(match is None)
        if match is not None:
            del unclaimed[match]
    return wrong
