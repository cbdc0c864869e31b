from pathlib import Path

import drills
from drills.core.exercise import load_exercise
from drills.experiments.sweep import describe, run
from drills.experiments.yours import report_cells
from tests.content import EXPERIMENTS, folder_of

TEMPLATE = Path(drills.__file__).parent / "templates" / "experiment.py"


def path_of(name):
    return EXPERIMENTS[name.replace("_", "-")]


def table_of(name, **settings):
    return run(path_of(name), settings)[1]


def cells_with_the_reference(name):
    """The column `yours`, for a learner whose solution is the reference."""
    drill, cells = load_exercise(folder_of(describe(path_of(name)).drill)), []
    report_cells(path_of(name), {}, drill.reference, drill.function, cells.append)
    return cells


def statuses(table, variant):
    return " ".join(row.cells[variant].status for row in table.rows)


def values(table, variant):
    return [row.cells[variant].value for row in table.rows]
