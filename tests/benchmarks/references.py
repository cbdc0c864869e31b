"""The verdict on every exercise's reference, from a child that has had time to get ready."""

import time
from pathlib import Path
from statistics import median

from app.study.context import Study
from app.study.home import Home
from app.study.practice import grading
from tests.benchmarks.rig import RATIO_HEADERS, print_table, ratio_row
from tests.terminal import Failed

SLOWEST_SHOWN = 8
GLANCES, BETWEEN_GLANCES_S = 4, 0.005


def references(rig):
    """Grading each exercise's reference, without drawing the verdict"""
    taken = {}
    with Study(Home(rig.home())) as study:
        for exercise in study.catalog.exercises()[:: rig.every]:
            study.runner.prepare(exercise.folder)
            _wait_until_idle(study.runner._spare.process.pid)
            graded = grading.grade(study, exercise, exercise.reference)
            if not graded.verdict.passed:
                raise Failed(f"the reference of {exercise.id} does not pass")
            taken[exercise.id] = graded.milliseconds / 1000
    (pytest,) = rig.medians(rig.time_pytest)
    rows = [
        ratio_row(f"the median of {len(taken)}", median(taken.values()), "pytest", pytest, 0.25)
    ]
    slowest = sorted(taken, key=taken.get, reverse=True)[:SLOWEST_SHOWN]
    rows += [ratio_row(name, taken[name], "pytest", pytest, 1) for name in slowest]
    print_table(RATIO_HEADERS, rows)


def _wait_until_idle(pid):
    asleep = 0
    while asleep < GLANCES:
        time.sleep(BETWEEN_GLANCES_S)
        stats = (path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/stat"))
        is_busy = any(stat.rpartition(")")[2].split()[0] in "RD" for stat in stats)
        asleep = 0 if is_busy else asleep + 1
