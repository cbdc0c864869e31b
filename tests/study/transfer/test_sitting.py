"""The database file is swapped under an open window, as a sync client does."""

import os
import re
import shutil
import subprocess

import pytest

from app.study.context import Study
from app.study.mistakes import journal, mistake_book
from app.study.transfer import backups, sitting
from app.study.transfer.automatic_backup import back_up
from db import backups as archives
from tests.conftest import COMMAND
from tests.processes import eventually, processes_of
from tests.solutions import RIGHT_SOFTMAX
from tests.study.transfer.conftest import restore
from tests.study.transfer.test_backups import log, logged
from tests.terminal import Terminal


def renamed_over(theirs, path):
    shutil.copy(theirs, path.with_suffix(".part")).replace(path)


def half_copied(theirs, path):
    path.write_bytes(theirs.read_bytes()[:20_000])


SWAPS = {
    "renamed over": (renamed_over, ["theirs"]),
    "overwritten in place": (shutil.copy2, ["theirs"]),
    "deleted": (lambda _, path: path.unlink(), []),
    "home deleted": (lambda _, path: shutil.rmtree(path.parent), []),
    "half copied": (half_copied, []),
}


@pytest.fixture
def theirs(other):
    log(other, "theirs")
    return other.home.database


@pytest.mark.parametrize("swap", SWAPS)
def test_both_histories_are_kept(study, theirs, swap):
    do, arrived = SWAPS[swap]
    entry = journal.save(study, journal.Entry("before", reason="misread"))
    sitting.begin(study)
    journal.save(study, journal.Entry("edited", reason="misread", key=entry.key))
    with Study() as second_window:
        log(second_window, "elsewhere")
    log(study, "during")
    do(theirs, study.home.database)
    log(study, "later")
    assert logged(study) == ["during", "edited", "elsewhere", "later", *arrived]
    assert len(mistake_book.find(study, mistake_book.Filter())) == 1
    assert study.db.rows("PRAGMA integrity_check") == [("ok",)]
    assert "replaced or removed" in study.notices[0]
    assert bool(list(study.home.root.glob("damaged-*"))) == (swap == "half copied")


def test_a_swap_in_the_middle_of_a_write_loses_nothing(study, theirs):
    sitting.begin(study)
    with study.writing() as store:
        store.add(journal.as_row(journal.Entry("mine"), store.today))
        store.session.flush()
        renamed_over(theirs, study.home.database)
    assert logged(study) == ["mine", "theirs"]
    assert study.db.rows("PRAGMA integrity_check") == [("ok",)]


def test_a_swap_just_before_quitting_loses_nothing(ready_home, theirs):
    with Study() as study:
        sitting.begin(study)
        log(study, "mine")
        renamed_over(theirs, study.home.database)
    with Study() as study:
        assert logged(study) == ["mine", "theirs"]


def test_a_swap_while_closed_strands_no_work(study, theirs):
    log(study, "mine")
    back_up(study)
    renamed_over(theirs, study.home.database)
    for name in "abcde":
        log(study, name)
        back_up(study)
    (told,) = study.notices
    restore(study, re.search(r"before-replacement[\d-]+", told)[0])
    assert logged(study) == ["mine"]


def test_a_restore_is_not_taken_for_a_swap(study):
    log(study, "a")
    name = backups.take(study).name
    sitting.begin(study)
    log(study, "b")
    with Study() as second_window:
        restore(second_window, name)
    log(study, "c")
    assert (logged(study), study.notices) == (["a", "c"], [])


def test_watch_grades_on_through_a_swap(study, theirs):
    log(study, "mine")
    command = [COMMAND, "watch", "softmax", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watching:
        try:
            assert b"save it" in watching.stderr.readline()
            shutil.copy(theirs, study.home.database)
            (study.home.workspace / "softmax.py").write_text(RIGHT_SOFTMAX)
            assert b'"pass"' in watching.stdout.readline()
        finally:
            watching.kill()
    eventually(lambda: not processes_of(study.home.root))
    study.home.database.unlink()
    restore(study)
    assert logged(study) == ["mine", "theirs"]
    assert study.db.rows("SELECT status FROM attempt") == [("pass",)]


@pytest.mark.slow
def test_closing_the_terminal_ends_the_sitting_with_a_backup(study, theirs):
    log(study, "mine")
    with Terminal([COMMAND], os.environ | {"TERM": "xterm-256color"}, True) as terminal:
        terminal.until("streak")
        eventually(lambda: archives.found_in(study.home.backups))
        renamed_over(theirs, study.home.database)
        terminal.send("s", until="skipped")
        terminal.hang_up()
    eventually(lambda: not processes_of(study.home.root))
    study.home.database.unlink()
    restore(study)
    assert logged(study) == ["mine", "theirs"]
    assert study.db.rows("SELECT state FROM step_mark") == [("skipped",)]
