import shutil

import pytest

from app.study.context import Study
from app.study.home import Home
from app.study.mistakes import journal
from app.study.notebook import runs
from app.study.practice import attempts
from app.study.practice.grading import GradedAttempt
from app.study.transfer.restore import from_backup
from drills.core.verdict import Example, Finding, Verdict
from drills.experiments.table import Cell, Row, Table

NAIVE = "def softmax(x):\n\treturn np.exp(x) / np.exp(x).sum()  # ``` <b>\n"
STABLE = "def softmax(x):\n\treturn np.exp(x - x.max())\n"


@pytest.fixture(scope="session")
def new_study(tmp_path_factory, empty_database):
    def make():
        home = Home(tmp_path_factory.mktemp("computer"))
        shutil.copy(empty_database, home.database)
        return Study(home)

    return make


@pytest.fixture
def other(new_study):
    with new_study() as opened:
        yield opened


@pytest.fixture
def worked(study, set_now):
    """A failure, its fix, a run and a journal entry on one day, and an entry on the day before."""
    set_now("2027-01-04T09:00")
    journal.save(study, journal.Entry("Ransom Note", approach="a dict", reason="misread"))
    set_now("2027-01-05T09:00")
    finding = Finding("no-shift", "No shift", "Large scores overflow.")
    example = Example(arguments=(("x", "[1000]"),), expected="[1]", got="[nan]")
    failed = Verdict("fail", findings=(finding,), example=example)
    for source, verdict in ((NAIVE, failed), (STABLE, Verdict("pass"))):
        attempts.record(
            study, GradedAttempt(study.catalog.exercise("softmax"), source, 1, verdict, 5)
        )
    values = [float("nan"), float("-inf"), -0.0, -1.5]
    table = Table("v", ("naive",), tuple(Row(n, {"naive": Cell(v)}) for n, v in enumerate(values)))
    runs.save(study, runs.Recording(title="Edges", conclusion="It breaks.", table=table))
    entry = journal.Entry(
        "merge-intervals", "=정렬 *first*", True, "nlogn, the sort", note="a[i]\n<b>"
    )
    journal.save(study, entry)
    return study


def restore(study, wanted="", **options):
    with from_backup(study, wanted) as ready:
        return ready.apply(**options)
