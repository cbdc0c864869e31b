"""Checking that a problem's reference measures at its stated best. This runs in the child."""

from collections.abc import Iterator
from pathlib import Path

from algorithms.complexity import formula
from algorithms.complexity.classes import read_claim
from algorithms.complexity.measure import measure
from algorithms.complexity.measurement import Measurement
from algorithms.complexity.trends import Comparison, rate_of
from drills.core.exercise import load_exercise


def reference_faults(folder: Path) -> list[str]:
    exercise = load_exercise(folder)
    found = measure(folder, exercise.reference)
    if not found.growth or found.partial:
        return [f"shapes.py: the reference could not be measured on every shape. {found.note}"]
    time = exercise.best, found.against_time(exercise.best), found.formula or found.growth
    best_space = exercise.best_space
    space = best_space, found.against_space(best_space), found.space_formula or found.space
    return [*_faults(found, "best", *time), *_faults(found, "best_space", *space), *_sizes(found)]


def _faults(
    found: Measurement, key: str, stated: str | None, against: Comparison | None, got: str | None
) -> Iterator[str]:
    if not (stated and against):
        return
    known = {name.lower() for name in found.meanings}
    if known and (unknown := formula.variables(read_claim(stated)) - known):
        yield f"exercise.toml: {key} uses {', '.join(sorted(unknown))}, which is not in SIZES."
    elif against.order > 0 or against.n_is_whole_input:
        yield (
            f'exercise.toml: {key} is "{stated}", but on {against.trend.shape} the reference '
            f"measures {got}. Correct {key}, or improve the reference."
        )
    elif against.order < 0:
        yield (
            f'exercise.toml: {key} is "{stated}", but the reference measures only {got}. '
            f"Correct {key}, or add its worst case to shapes.py."
        )


def _sizes(found: Measurement) -> Iterator[str]:
    for name in found.meanings:
        growths = [rate_of(trend.sizes[name]) for trend in found.trends]
        if max(growths) > formula.LINEAR:
            yield f"shapes.py: the size {name} grows faster than n on one of the shapes."
        elif not any(map(any, growths)):
            yield f"shapes.py: the size {name} grows on none of the shapes."
