import json
import os
import signal
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.study.errors import Refused
from app.study.files import write_text
from app.study.mistakes import journal, mistake_book
from app.study.notebook import runs
from app.study.plan.plans import Plan
from app.study.practice import workspace
from app.study.transfer.exporting import export
from app.study.transfer.journal_import import import_log
from app.study.transfer.json_import import merge
from db import models
from db.transfer import table_name
from drills.experiments.table import Cell, Row, Table
from tests.study.transfer.conftest import restore

TABLES = [table_name(model) for model in models.HISTORY] + ["card"]
TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=8)
VALUES = st.floats() | st.integers() | TEXT | st.none() | st.lists(st.floats(), max_size=2)


def everything(study):
    rows = {name: study.db.rows(f"SELECT * FROM {name} ORDER BY 1, 2") for name in TABLES}
    rows["schema"] = study.db.rows("SELECT name, sql FROM sqlite_master ORDER BY 1")
    paths = (path for path in study.home.root.rglob("[!.]*") if path.is_file())
    ours = ("dailygrad.", "import.lock", "backups")
    files = {str(path.relative_to(study.home.root)): path for path in paths}
    return rows, {name: p.read_bytes() for name, p in files.items() if not name.startswith(ours)}


def send(source, target, **options):
    path = source.home.root.with_suffix(".json")
    export(source, path, force=True)
    return merge(target, path, **options)


def put(study, name, text, time):
    write_text(study.home.root / name, text)
    os.utime(study.home.root / name, (time, time))


@pytest.mark.slow
@settings(max_examples=15)
@given(texts=st.lists(TEXT, min_size=1, max_size=3), values=st.lists(VALUES), data=st.binary())
def test_export_then_import_loses_nothing(new_study, texts, values, data):
    with new_study() as source, new_study() as target:
        values += [float("nan"), float("inf"), -0.0, "nan"]
        table = Table("x", ("y",), tuple(Row(value, {"y": Cell(value)}) for value in values))
        runs.save(source, runs.Recording(table=table, settings=dict.fromkeys(texts, "")))
        with source.writing() as store:
            for text in texts:
                said = dict.fromkeys(("question", "prompt", "typed", "expected", "working"), text)
                store.add(models.Answer(seed=1, right=bool(text), **said))
                store.add(models.Measured(attempt=text, measurement=UNMEASURED))
                store.add(models.Aid(exercise="e", kind=text))
                store.add(models.Stint(step=text, kind=text, seconds=0.1 + 0.2))
                store.add(models.Draft(exercise="e", why=text, source=text))
                store.add(models.StepMark(key="k", state="done", kind=text))
                store.add(models.Bookmark(key="p", plan_day=text, file=text))
                store.revise(store.add(models.KeptInput(exercise="e", text=text)), deleted=True)
                store.revise(store.add(models.JournalEntry(exercise="e")), note=text)
        put(source, "workspace/review/softmax.py", texts[0] + "\r\n", 1)
        put(source, "plans/나의 계획/1: a.md", texts[-1], 1)
        (source.home.plans / "picture.png").write_bytes(data)
        source.change_settings(budget_minutes=45)
        send(source, target)
        assert everything(target) == everything(source)


UNMEASURED = {"growth": None, "shape": "", "basis": "", "curves": [], "note": ""}


def test_a_day_arrives_whole_and_only_once(worked, other, tmp_path):
    blank = everything(other)
    assert send(worked, other, dry_run=True).added["attempt"] == 2
    assert everything(other) == blank
    send(worked, other)
    again = send(worked, other)
    assert (again.added, again.files) == ({}, ())
    assert everything(other) == everything(worked)
    assert len(mistake_book.find(other, mistake_book.Filter())) == 2
    export(other, tmp_path / "a.JSON")
    assert (
        json.loads((tmp_path / "a.JSON").read_bytes(), parse_constant=pytest.fail)["version"] == 2
    )


def test_the_newer_edit_is_current_on_both_sides(worked, other, set_now):
    send(worked, other)
    for study, hour in ((other, 11), (worked, 10)):
        set_now(f"2027-01-06T{hour}:00")
        edited, deleted = journal.entries(study)
        journal.save(study, journal.Entry(**vars(edited) | {"note": f"at {hour}"}))
        put(study, "workspace/softmax.py", f"# at {hour}", hour)
        put(study, "plans/mine/1.md", f"# at {hour}", hour)
    journal.delete(worked, deleted)
    undo = send(worked, other).backup
    send(other, worked)
    assert everything(worked) == everything(other)
    assert [(e.note, e.day) for e in journal.entries(worked)] == [("at 11", date(2027, 1, 5))]
    assert [mistake.code for mistake in mistake_book.find(other, mistake_book.Filter())] == [
        "no-shift"
    ]
    files = everything(worked)[1]
    assert files.pop("workspace/softmax.py") == files.pop("plans/mine/1.md") == b"# at 11"
    assert list(files.values()) == [b"# at 10"]
    assert workspace.versions(worked, "softmax")[0].source == "# at 10"
    assert send(worked, other).added == {}
    restore(other, undo)
    assert len(journal.entries(other)) == 2


@pytest.mark.parametrize("files_cross", [False, True])
def test_edits_of_different_fields_on_two_computers_both_stay(worked, other, tmp_path, files_cross):
    send(worked, other)
    for study, word, entry, run in (
        (worked, "here", "note", "conclusion"),
        (other, "there", "approach", "title"),
    ):
        with study.writing() as store:
            store.revise(store.first(models.JournalEntry), **{entry: word})
            store.revise(store.first(models.Run), **{run: word})
            store.add(models.DayNote(key="2027-01-05", text=word))
    export(other, tmp_path / "early.json")
    send(worked, other)
    merge(worked, tmp_path / "early.json") if files_cross else send(other, worked)
    assert everything(worked) == everything(other)
    with worked.reading() as store:
        entry, run, note = map(store.first, (models.JournalEntry, models.Run, models.DayNote))
    assert (entry.note, entry.approach) == (run.conclusion, run.title) == ("here", "there")
    assert sorted(note.text.split()) == ["here", "there"]
    assert send(worked, other).added == {}


def test_a_starter_never_wins_over_real_work(study, other):
    put(study, "workspace/softmax.py", "# mine", 1)
    put(other, "workspace/softmax.py", other.catalog.exercise("softmax").starter, 2)
    assert send(other, study).files == ()
    assert send(study, other).drafts_kept == 0
    assert everything(other)[1] == everything(study)[1] == {"workspace/softmax.py": b"# mine"}


def test_nothing_is_written_through_a_link(study, other, tmp_path):
    put(study, "plans/mine/1.md", "# theirs", 1)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    other.home.plans.mkdir()
    (other.home.plans / "mine").symlink_to(elsewhere)
    assert len(send(study, other).displaced) == 1
    assert not list(elsewhere.iterdir())


def test_a_faulty_file_is_refused_and_changes_nothing(worked, other, tmp_path):
    put(worked, "plans/a.md", "text", 1)
    export(worked, path := tmp_path / "a.json")
    good, blank = path.read_text(encoding="utf-8"), everything(other)
    faulty = {
        "": "is empty",
        good[: len(good) // 2]: "cut short",
        "[1]": "not written by",
        '{"a":' + "[" * 1_000_000: "too deeply",
    }
    for old, new, cause in [
        ('"version": 2', '"version": 3', "newer version"),
        ('"tables":', "tables:", "not valid JSON at line 2"),
        ('"aid":', '"help":', '"aid" is missing'),
        ('"2027-01-04"', '"2027-02-30"', "row 1 of card_event .*day"),
        ('"seed": 1', '"seed": "1"', "row 1 of attempt .*seed"),
        ('"seed": 1', f'"seed": {2**70}', "seed"),
        ('"got": "[nan]"', '"got": 5', "verdict.*got"),
        ('"findings": []', '"finds": []', "row 2 of attempt"),
        ('"variants": ["naive"]', '"variants": ["x"]', "cells do not match"),
        ('"kind": "made"', '"kind": "review"', "rating"),
        ('"O(n log n)"', '"fast"', "complexity"),
        ('"a dict"', '"\\ud800"', "not valid JSON at line"),
        ('"text": "text"', '"text": 1', "contents"),
        *(
            ("plans/a.md", escape, "outside your own folders")
            for escape in (
                "../a",
                f"{tmp_path}/a",
                "plans/../../a",
                r"plans/b\\..\\..",
                "backups/a",
            )
        ),
    ]:
        assert old in good
        faulty[good.replace(old, new)] = cause
    for text, cause in faulty.items():
        path.write_text(text, encoding="utf-8")
        with pytest.raises(Refused, match=cause):
            merge(other, path)
    assert everything(other) == blank


KILLED_IMPORT = """
import os, signal, sys
from pathlib import Path
from app.study.context import Study
from app.study.transfer.json_import import merge

def die(doing, done, total):
    if doing == "Writing files" and done:
        os.kill(os.getpid(), signal.SIGKILL)

merge(Study(), Path(sys.argv[1]), progress=die)
"""


def test_an_import_killed_just_before_its_commit_changes_nothing(worked, other, tmp_path):
    for name in ("a", "b"):
        put(worked, f"workspace/{name}.py", "# work", 1)
    export(worked, path := tmp_path / "a.json")
    blank = everything(other)[0]
    environment = os.environ | {"DAILYGRAD_HOME": str(other.home.root)}
    killed = subprocess.run([sys.executable, "-c", KILLED_IMPORT, path], env=environment)
    assert killed.returncode == -signal.SIGKILL
    assert other.db.rows("PRAGMA integrity_check") == [("ok",)]
    assert everything(other)[0] == blank and not other.home.workspace.exists()
    merge(other, path)
    assert everything(other) == everything(worked)


@pytest.mark.parametrize("to_the_typist", [False, True])
def test_entries_that_came_ahead_in_a_spreadsheet_are_not_doubled(
    study, other, tmp_path, to_the_typist
):
    for name in ("Ransom Note", "Ransom Note", "running-sum"):
        journal.save(study, journal.Entry(name, reason="duplicates"))
    export(study, tmp_path / "journal.csv")
    import_log(other, tmp_path / "journal.csv")
    first, second = (other, study) if to_the_typist else (study, other)
    for source, target in ((first, second), (second, first)):
        send(source, target)
        assert len(journal.entries(target)) == 3
        assert sorted(
            found.count for found in mistake_book.find(target, mistake_book.Filter())
        ) == [1, 2]
    assert everything(study) == everything(other)


def test_a_day_that_both_sides_added_under_different_numbers_stays_one_day(study, other):
    put(study, "plans/mine/01-a.md", "---\nid: a\n---\n# A\n", 1)
    put(study, "plans/mine/02-b.md", "---\nid: b\n---\n# B, reworded\n", 9)
    put(study, "plans/mine/03-c.md", "# C\n", 1)
    put(other, "plans/mine/01-b.md", "---\nid: b\n---\n# B\n", 1)
    put(other, "plans/mine/02-c.md", "# C\n", 1)
    send(study, other)
    assert [day.title for day in Plan(other, "mine").days()] == ["A", "B, reworded", "C"]
    assert not send(study, other).files
