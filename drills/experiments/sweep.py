"""The tasks that the app runs in a child process: describe an experiment, and run it."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from drills.core.errors import BrokenContent
from drills.core.runner import Runner
from drills.experiments import yours
from drills.experiments.cells import measure, plain
from drills.experiments.definition import VALUES, YOURS, Experiment, call, load_experiment
from drills.experiments.table import Brief, Row, Table
from drills.milestones.report import REHEARSAL, Progress, Setup
lazy from drills.milestones import lab


def describe(path: Path) -> Brief:
    experiment, docstring = load_experiment(path)
    title, _, introduction = docstring.partition("\n")
    return Brief(
        title=title.strip(),
        introduction=introduction.strip(),
        input_name=experiment.sweep.name,
        settings=tuple(option.describe(name) for name, option in experiment.options.items()),
        question=experiment.question,
        watched=next(iter(experiment.variants)),
        statuses=dict(experiment.statuses),
        drill=experiment.drill,
        trains=experiment.trains,
    )


def run(
    path: Path,
    settings: dict[str, str],
    source: str | None = None,
    function: str = "",
    setup: Setup = REHEARSAL,
    progress: Progress | None = None,
) -> tuple[dict[str, str], Table]:
    """Return the complete settings and the table. `source` runs as the variant `yours`.

    `setup` and `progress` serve an experiment that trains.
    """
    experiment, _ = load_experiment(path)
    with lab.opened(setup, progress) if experiment.trains else nullcontext():
        return _run(path, experiment, settings, source, function)


def _run(
    path: Path, experiment: Experiment, settings: dict[str, str], source: str | None, function: str
) -> tuple[dict[str, str], Table]:
    spelled, values = experiment.read(settings)
    if source is None or not experiment.yours:
        return spelled, _table(path, experiment, values)
    with Runner(warm=[yours.__name__]) as runner:
        runner.prepare()
        table = _table(path, experiment, values)
        cells = yours.your_cells(
            runner, len(table.rows), path=path, settings=spelled, source=source, function=function
        )
    rows = tuple(
        Row(row.input, row.cells | {YOURS: cell})
        for row, cell in zip(table.rows, cells, strict=True)
    )
    return spelled, replace(table, variants=(*table.variants, YOURS), rows=rows)


def _table(path: Path, experiment: Experiment, values: dict[str, Any]) -> Table:
    # An author who forgets to seed still gets the same table twice.
    np.random.seed(0)
    variants = experiment.variants.items()
    rows = tuple(
        Row(value, {name: measure(path, experiment, variant, scope) for name, variant in variants})
        for value, scope in zip(values[VALUES], experiment.scopes(values), strict=True)
    )
    table = Table(
        experiment.sweep.name,
        tuple(experiment.variants),
        rows,
        log_x=experiment.log_x,
        log_y=experiment.log_y,
        labels={name: str(label) for name, label in experiment.labels.items()},
    )
    if not experiment.conclude:
        return table
    with np.errstate(all="ignore"):
        match call(experiment.conclude, values | {"table": table}):
            case (dict(found), str(summary)):
                findings = {str(name): plain(path, value) for name, value in found.items()}
                return replace(table, findings=findings, summary=str(summary))
    raise BrokenContent(f"{path}: have conclude return a dict of findings and a summary text.")
