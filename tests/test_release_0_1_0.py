"""What was stored with release 0.1.0, or written from its docs, still works whole."""

import json
import sqlite3
import tomllib
from contextlib import closing

import pytest

from app.study.context import Study
from app.study.practice import grading
from app.study.transfer.json_import import merge
from tests.fixtures import release_0_1_0 as release
from tests.study.transfer.conftest import restore

EXERCISES = sorted(path.name for path in (release.HOME / "exercises").iterdir())
DUMP = release.HOME / "dailygrad.sql"
# A later release may work these out anew.
DERIVED = {"search", "stability", "difficulty"}


@pytest.fixture
def ready_home(home, set_now, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    set_now(release.LAST_USED)
    return release.build(home)


def comparable(row):
    return tuple(json.loads(v) if str(v).startswith(("{", "[")) else v for v in row)


def assert_holds(study, dump):
    """Every row of the dump is in the study's database, whatever has been added since."""
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(dump.read_text("utf-8"))
        names = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for table in {name for (name,) in names} - {"alembic_version"}:
            columns = [column[1] for column in old.execute(f"PRAGMA table_info({table})")]
            kept = ", ".join(f'"{name}"' for name in columns if name not in DERIVED)
            sql = f"SELECT {kept} FROM {table}"
            now = [comparable(row) for row in study.db.rows(sql)]
            then = [comparable(row) for row in old.execute(sql)]
            assert then or dump != DUMP, f"{table} is not filled"
            assert [row for row in then if now.count(row) != 1] == [], table


def assert_has_files(study):
    for path in release.HOME.rglob("*.*"):
        if path.is_file() and path.suffix not in (".sql", ".pyc"):
            here = study.home.root / path.relative_to(release.HOME)
            assert here.read_bytes() == path.read_bytes()


def test_every_row_file_and_setting_is_there(study):
    assert_holds(study, DUMP)
    assert_has_files(study)
    settings = study.settings
    assert (settings.budget_minutes, settings.tab_size, settings.wrap) == (75, 2, True)
    assert not study.notices


def test_the_learner_is_where_they_left_off(cli):
    (today,) = cli("today", "--json").records
    assert today["title"] == "Backward, by hand"
    assert [(step["id"], step["done"]) for step in today["steps"]] == [
        ("my-backward", True),
        ("softmax-entry", False),
        ("mlp-backward", True),
        ("small-logs", True),
        ("best-average", True),
        ("Two Sum", True),
        ("Draw the graph", False),
    ]
    assert (today["reviews_due"], today["streak"]) == (5, 3)
    states = {day["title"]: day["state"] for day in cli("plan", "--json").records}
    assert states["My RMSNorm notes"] == states["A day with only a number"] == "finished"
    assert states["Another with only a number"] == "new"
    states = {day["title"]: day["state"] for day in cli("plan", "mine", "--json").records}
    assert states.pop("Heaps") == "current"
    assert list(states.values()) == ["finished"] * 4


def test_the_journal_mistakes_and_notebook_read_as_they_did(cli):
    (entry,) = cli("journal", "해시맵", "--json").records
    assert entry["exercise"] in ("Two Sum", "two-sum")
    assert entry["note"] == "Check before storing x[i].\nA pair may be two equal numbers."
    found = {(m["exercise"], m["mistake"]): m for m in cli("mistakes", "--json").records}
    assert len(found) == 6
    assert found["mlp-backward", "no-gate"]["title"] == "The gate is missing"
    assert found["softmax", "no-shift"]["note"] == "Subtract the peak first."
    runs = cli("notebook", "--json").records
    assert sorted(run["experiment"] for run in runs) == ["", "overflow", "small-logs"]


def test_the_uncompressed_backup_restores(study):
    restore(study, release.BACKUP)
    assert_holds(study, release.HOME / "backups" / f"{release.BACKUP}.sql")
    assert study.db.rows("SELECT count(*) FROM attempt") == [(2,)]
    assert_has_files(study)


def test_the_export_imports_into_an_empty_home(set_now):
    set_now(release.LAST_USED)
    with Study() as study:
        merge(study, release.EXPORT)
        assert_holds(study, DUMP)
        assert_has_files(study)


def test_the_export_adds_nothing_to_the_home_that_wrote_it(study):
    merged = merge(study, release.EXPORT)
    assert (merged.added, merged.files, merged.displaced) == ({}, (), ())


def assert_grades(study, name, most):
    folder = release.HOME / "exercises" / name
    exercise = study.catalog.exercise(name)
    known = tomllib.loads((folder / "solutions.toml").read_text("utf-8"))
    assert exercise.title == tomllib.loads((folder / "exercise.toml").read_text("utf-8"))["title"]
    right = [solution["source"] for solution in known.get("right", [])]
    for source in [(folder / "reference.py").read_text("utf-8"), *right][-most:]:
        verdict = grading.grade(study, exercise, source, seed=1).verdict
        assert verdict.passed, verdict
    for wrong in known.get("wrong", [])[:most]:
        verdict = grading.grade(study, exercise, wrong["source"], seed=1).verdict
        assert [finding.code for finding in verdict.findings[:1]] == [wrong["mistake"]]


@pytest.mark.parametrize("name", EXERCISES)
def test_own_exercises_grade(study, name):
    assert_grades(study, name, most=1)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_own_exercises_grade_every_known_solution(study, name):
    assert_grades(study, name, most=10)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mlp-backward", "best-average", "small-logs", "mine"])
def test_own_content_verifies(cli, name):
    assert {
        fault for item in cli("verify", name, "--json").records for fault in item["faults"]
    } == set()


def test_own_experiments_run(cli, home):
    (run,) = cli("experiment", "small-logs", "--no-save", "--json").records
    assert [row["cells"]["two-step"]["status"] for row in run["rows"]] == ["ok"] * 2 + ["lost"] * 3
    solution = (home / "exercises/my-shares/reference.py").read_text("utf-8")
    (home / "workspace/my_shares.py").write_text(solution, "utf-8")
    (run,) = cli("experiment", "tall-scores", "--set", "n=4", "--no-save", "--json").records
    assert [row["cells"]["naive"]["status"] for row in run["rows"]] == ["error", "ok", "nan"]
    assert [row["cells"]["yours"]["value"] for row in run["rows"]] == [0.25] * 3
    assert (run["findings"]["broken"], run["summary"]) == ([100], "exp overflows from 88.7.")
