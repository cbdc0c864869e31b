"""Faults with no better name, which are confined to one part of the result or one sort of input."""

from collections.abc import Sequence

from drills.arrays.cells import same_leaf_by_leaf
from drills.arrays.probes.general import FEWEST_WITNESSES
from drills.arrays.trial import DrillTrial
from drills.core.observation import Fields, Steps

# Fewer right results than this may be luck.
FEWEST_RIGHT = 5


def confined(trials: Sequence[DrillTrial]) -> tuple[str, str] | None:
    """A mistake's code, and a sentence on where it shows."""
    answered = [trial for trial in trials if not trial.target.error]
    wrong = [trial for trial in answered if not trial.numbers_agree]
    if len(wrong) < FEWEST_WITNESSES or any(trial.error for trial in wrong):
        return None
    return _one_part(wrong) or _later_calls(wrong) or _several_items(answered)


def _one_part(wrong: Sequence[DrillTrial]) -> tuple[str, str] | None:
    names: set[str] = set()
    for trial in wrong:
        got, true = trial.got, trial.target.expected
        if not (isinstance(got, Fields) and isinstance(true, Fields) and len(true) > 1):
            return None
        if trial.cells is None or got.keys() != true.keys():
            return None
        for place, span in trial.target.spans.items():
            if trial.wrong_cells[span].any():
                names.add(max(filter(place.startswith, true), key=len, default=place))
    if len(names) != 1:
        return None
    return "one-part-wrong", f"On every input tried, all but {names.pop()} is right."


def _later_calls(wrong: Sequence[DrillTrial]) -> tuple[str, str] | None:
    for trial in wrong:
        got, true = trial.got, trial.target.expected
        if not (isinstance(got, Steps) and isinstance(true, Steps) and got and true):
            return None
        if true[0] is None or not same_leaf_by_leaf(got[0], true[0]):
            return None
    return "later-calls", "On every input tried, the first step is right."


def _several_items(trials: Sequence[DrillTrial]) -> tuple[str, str] | None:
    axes = []
    for axis in trials[0].target.sizes:
        lone = [t.numbers_agree for t in trials if t.target.sizes.get(axis) == 1]
        several = [t.numbers_agree for t in trials if t.target.sizes.get(axis, 0) > 1]
        if len(lone) >= FEWEST_RIGHT and all(lone) and sum(several) < len(several) / 4:
            axes.append(axis)
    if len(axes) != 1:
        return None
    return "one-item-only", f"It is right on every input tried where {axes[0]} has length 1."
