"""The learner's solution as a variant. It gets its own process, so a crash costs one column."""

import faulthandler
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from drills.core.errors import Refused
from drills.core.runner import Runner
from drills.core.solution import Outcome, Solution, drill_names, load_solution
from drills.core.verdict import Halt
from drills.experiments.cells import ERROR, as_numbers, judged, recorded_warnings
from drills.experiments.definition import Experiment, call, load_experiment
from drills.experiments.table import Cell

LIMIT_S = 2.0
SKIPPED = Cell(None, "skipped", ("Not run: your code stopped on an earlier row.",))


class _Unusable(Exception):
    """The learner's function gave nothing that can be judged."""


def your_cells(runner: Runner, rows: int, **arguments: Any) -> list[Cell]:
    """Run `report_cells` in a child, keeping the rows that it finished before any mishap."""
    cells: list[Cell] = []
    try:
        runner.run(f"{__name__}:report_or_die", limit=LIMIT_S, progress=cells.append, **arguments)
    except Halt as halt:
        verdict = halt.verdict
        raised = verdict.example and verdict.example.raised
        message = f"{verdict.summary} {raised or ''}".strip()
        stopped = Cell(None, verdict.status, (message,))
        cells += [stopped, *[SKIPPED if cells else stopped] * rows]
    except Refused as refusal:
        cells += [Cell(None, ERROR, (str(refusal),))] * rows
    return cells[:rows]


def report_or_die(**arguments: Any) -> None:
    """Cancelling a run kills the parent and its deadline; this watchdog ends even a hang in C."""
    faulthandler.dump_traceback_later(LIMIT_S + 1, exit=True, file=2)
    report_cells(**arguments)


def report_cells(
    path: Path,
    settings: dict[str, str],
    source: str,
    function: str,
    progress: Callable[[Cell], None],
) -> None:
    experiment, _ = load_experiment(path)
    scopes = experiment.scopes(experiment.read(settings)[1])
    *_, model = experiment.variants.values()
    with np.errstate(all="ignore"):
        shapes = [np.shape(call(model, scope)) for scope in scopes]
    solution = load_solution(source, function, given=drill_names())
    for scope, shape in zip(scopes, shapes, strict=True):
        try:
            with recorded_warnings() as messages:
                result = _fitted(_result(experiment, solution, scope), shape)
        except _Unusable as fault:
            progress(Cell(None, ERROR, (str(fault),)))
        else:
            progress(judged(path, experiment, result, scope, messages))


def _result(experiment: Experiment, solution: Solution, scope: Mapping[str, Any]) -> Any:
    def function(*arguments: Any) -> Any:
        copies = [np.copy(item) if isinstance(item, np.ndarray) else item for item in arguments]
        return _numbers(solution.call(*copies))

    assert experiment.yours
    if experiment.as_is:
        script = partial(call, experiment.yours, {**scope, "function": solution.function})
        return _numbers(replace(solution, function=script).call())
    try:
        return call(experiment.yours, {**scope, "function": function})
    except (IndexError, ValueError) as error:
        raise _Unusable(f"Your function's result does not fit: {error}") from error


def _numbers(outcome: Outcome) -> Any:
    if raised := outcome.raised:
        raise _Unusable(f"Line {raised.line}: {raised}" if raised.line else str(raised))
    if (numbers := as_numbers(outcome.value)) is None:
        kind = "None" if outcome.value is None else f"a {type(outcome.value).__name__}"
        raise _Unusable(f"Your function returned {kind}, where real numbers were expected.")
    return numbers


def _fitted(result: Any, shape: tuple[int, ...]) -> Any:
    """As in the drills, a leading axis of length 1 is forgiven and nothing is broadcast."""
    if np.shape(result) not in (shape, (1, *shape)):
        raise _Unusable(f"Your function returned shape {np.shape(result)}, not {shape}.")
    return np.reshape(result, shape)[()]
