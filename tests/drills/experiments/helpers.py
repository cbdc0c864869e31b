from pathlib import Path

import drills
from drills.experiments.sweep import run
from tests.content import EXPERIMENTS

TEMPLATE = Path(drills.__file__).parent / "templates" / "experiment.py"


def path_of(name):
    return EXPERIMENTS[name.replace("_", "-")]


def table_of(name, **settings):
    return run(path_of(name), settings)[1]


def statuses(table, variant):
    return " ".join(row.cells[variant].status for row in table.rows)


def values(table, variant):
    return [row.cells[variant].value for row in table.rows]
