import json
import math
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.study.context import Study
from app.study.mistakes import journal
from db import backups, database, schema, upgrade
from db.errors import StorageError
from db.models import Card, JournalEntry, Run


def test_the_migrations_build_what_the_models_describe(study):
    assert (
        ScriptDirectory.from_config(upgrade.alembic_config()).get_current_head() == database.SCHEMA
    )
    with study.reading() as store:
        context = MigrationContext.configure(store.session.connection())
        assert compare_metadata(context, Card.metadata) == []


def test_non_finite_numbers_survive_as_valid_json(study):
    with study.writing() as store:
        store.add(Run(title="t", table={"cells": [math.nan, math.inf, -math.inf, -0.0, "nan"]}))
    with study.reading() as store:
        assert repr(store.first(Run).table["cells"]) == "[nan, inf, -inf, -0.0, 'nan']"
    json.loads(study.db.rows('SELECT "table" FROM run')[0][0], parse_constant=pytest.fail)


def test_an_edit_wins_even_after_the_clock_jumps_back(study, set_now):
    set_now("2027-03-10T12:00")
    entry = journal.save(study, journal.Entry("Ransom Note", note="first"))
    set_now("2027-03-01T12:00")
    journal.save(study, journal.Entry("Ransom Note", note="second", key=entry.key))
    assert [(e.note, str(e.day)) for e in journal.entries(study)] == [("second", "2027-03-10")]
    with study.reading() as store:
        versions = store.find(JournalEntry, current=None)
    assert max(versions, key=lambda version: version.stamp).note == "second"
    assert len(versions) == 2


def test_a_full_disk_is_named_and_loses_nothing(study, monkeypatch):
    journal.save(study, journal.Entry("kept"))
    real = database.connect

    def cramped(path):
        connection = real(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    study.db.close()
    monkeypatch.setattr(database, "connect", cramped)
    with pytest.raises(StorageError, match="disk is full"):
        journal.save(study, journal.Entry("lost", note="x" * 19_000))
    assert [entry.exercise for entry in journal.entries(study)] == ["kept"]
    assert study.db.rows("PRAGMA integrity_check") == [("ok",)]


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    def install(body):
        folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = '9999', '{database.SCHEMA}'\n"
            f"def upgrade():\n    op.execute('CREATE TABLE added (x)')\n    {body}\n"
        )
        monkeypatch.setattr(upgrade, "MIGRATIONS", folder)
        for module in (upgrade, database, schema):
            monkeypatch.setattr(module, "SCHEMA", "9999")

    return install


def test_an_upgrade_takes_a_backup_first(study, next_migration, tmp_path):
    journal.save(study, journal.Entry("kept"))
    next_migration("pass")
    with Study() as later:
        assert [entry.exercise for entry in journal.entries(later)] == ["kept"]
        assert later.db.rows("SELECT * FROM added") == []
    (backup,) = study.home.backups.glob("before-upgrade*")
    with closing(sqlite3.connect(backups.unpack(backup, tmp_path / "unpacked"))) as copy:
        assert copy.execute("SELECT exercise FROM journal_entry").fetchall() == [("kept",)]


def test_a_failed_upgrade_leaves_no_trace(study, next_migration):
    next_migration("op.execute('SELECT * FROM nowhere')")
    with Study() as later, pytest.raises(StorageError, match="nowhere"):
        later.db.open()
    with closing(sqlite3.connect(study.home.database)) as file:
        assert not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'added'").fetchall()
