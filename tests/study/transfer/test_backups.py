import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from app.study.context import Study
from app.study.errors import Damaged, Refused, explain
from app.study.mistakes import journal
from app.study.transfer import backups
from app.study.transfer.restore import from_nothing
from db import backups as copies
from db.errors import StorageError
from tests.study.transfer.conftest import restore


def log(study, name):
    with study.writing() as store:
        store.add(journal.as_row(journal.Entry(name), store.today))


def logged(study):
    return sorted(entry.exercise for entry in journal.entries(study))


def names(study):
    return sorted(backup.name for backup in backups.listed(study.home))


def overwrite_table(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        sql = "SELECT rootpage FROM sqlite_master WHERE name = 'ix_journal_entry_listed'"
        (page,) = connection.execute(sql).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


DAMAGE = {
    "page": overwrite_table,
    "garbage": lambda path: path.write_bytes(b"not a database" * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "emptied": lambda path: path.write_bytes(b""),
}


def test_copying_the_backups_does_not_change_which_is_newest(study, set_now):
    for day in (1, 2, 3):
        set_now(f"2026-02-0{day}T09:00")
        log(study, f"day {day}")
        backups.take(study) if day == 1 else backups.automatic(study)
    for copied_at, backup in enumerate(backups.listed(study.home)):
        os.utime(backup.path, (2e9 + copied_at,) * 2)
    assert [backup.taken.day for backup in backups.listed(study.home)] == [3, 2, 1]
    assert restore(study).backup.name == "daily-2026-02-03"
    assert logged(study) == ["day 1", "day 2", "day 3"]


def test_daily_skips_an_empty_or_unchanged_history(study, set_now):
    set_now("2027-01-01T09:00")
    assert backups.automatic(study) is None
    log(study, "a")
    assert backups.automatic(study).name == "daily-2027-01-01"
    set_now("2027-01-02T09:00")
    assert backups.automatic(study) is None
    log(study, "b")
    assert backups.automatic(study).name == "daily-2027-01-02"
    for name in "cdefg":
        log(study, name)
        assert backups.automatic(study).name.startswith("latest-2027-01-02-090000")
    assert len(names(study)) == 2 + backups.LATEST_KEPT
    restore(study)
    assert logged(study) == list("abcdefg")


def test_old_backups_thin_by_day_week_and_month(study, set_now):
    log(study, "a")
    manual = backups.take(study).name
    for back in range(1, 500):
        day = date(2027, 6, 16) - timedelta(back)
        (study.home.backups / f"daily-{day}.sqlite3").write_text("unreadable")
    set_now("2027-06-16T09:00")
    backups.automatic(study)
    *days, last = (name.removeprefix("daily-") for name in names(study))
    assert last == manual
    assert days[-7:] == [f"2027-06-{day}" for day in range(10, 17)]
    assert days[-11:-7] == ["2027-05-23", "2027-05-30", "2027-05-31", "2027-06-06"]
    assert (days[0], len(days)) == ("2026-07-31", 21)


def test_a_damaged_database_is_not_backed_up_and_displaces_nothing(study, set_now):
    set_now("2027-01-01T09:00")
    log(study, "a")
    backups.automatic(study)
    log(study, "b")
    study.db.close()
    overwrite_table(study.home.database)
    set_now("2027-01-02T09:00")
    with pytest.raises(Damaged) as caught:
        backups.automatic(study)
    assert [path.name for path in study.home.backups.iterdir()] == ["daily-2027-01-01.tar.zst"]
    assert "daily-2027-01-01. `dailygrad restore`" in explain(caught.value)


def test_restore_can_be_undone_and_an_open_window_follows(study):
    log(study, "a")
    backups.take(study)
    log(study, "b")
    with Study() as other:
        done = restore(other)
        log(study, "c")
        assert logged(study) == logged(other) == ["a", "c"]
        restore(other, done.replaced.name)
    assert logged(study) == ["a", "b"]
    assert study.db.rows("PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize("damage", DAMAGE)
def test_restore_sets_a_damaged_database_aside(study, damage):
    log(study, "a")
    backups.take(study)
    log(study, "b")
    spoiled = backups.take(study).path
    spoiled.write_bytes(spoiled.read_bytes()[:-3])
    study.db.close()
    DAMAGE[damage](study.home.database)
    study.home.database.with_name("dailygrad.sqlite3-wal").write_bytes(b"a log")
    damaged = study.home.database.read_bytes()
    done = restore(study)
    assert (done.set_aside / "dailygrad.sqlite3").read_bytes() == damaged
    assert (done.set_aside / "dailygrad.sqlite3-wal").read_bytes() == b"a log"
    assert logged(study) == ["a"]
    assert not copies.is_damaged(study.home.database)


def test_a_bad_copy_is_refused(study, tmp_path):
    log(study, "a")
    with pytest.raises(Refused, match="no good backup"):
        restore(study)
    newer = shutil.copy(study.home.database, tmp_path / "newer.sqlite3")
    with closing(sqlite3.connect(newer)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with closing(sqlite3.connect(tmp_path / "foreign.db")) as connection:
        connection.execute("CREATE TABLE t (x)")
    for wanted, cause in {
        newer: "newer version",
        tmp_path / "foreign.db": "not a dailygrad backup",
        study.home.database: "the database itself",
        "last week": "no backup",
    }.items():
        with pytest.raises((Refused, StorageError), match=cause):
            restore(study, str(wanted))
    assert logged(study) == ["a"]


def test_the_command_line_leads_out_of_a_missing_database(study, cli):
    log(study, "a")
    name = cli("backup", "--json").records[0]["name"]
    study.db.close()
    study.home.database.unlink()
    assert f"newest good backup is {name}" in cli("today").stderr
    assert cli("restore").stdout.startswith(f"Restored {name}:")
    assert logged(study) == ["a"]


def test_with_no_good_backup_one_can_start_afresh(study):
    DAMAGE["garbage"](backups.take(study).path)
    study.db.close()
    DAMAGE["garbage"](study.home.database)
    with pytest.raises(Damaged) as caught:
        logged(study)
    assert "`dailygrad restore --fresh`" in explain(caught.value)
    with from_nothing(study) as ready:
        assert ready.apply().set_aside.is_dir()
    assert logged(study) == []


def test_a_window_open_on_a_damaged_database_carries_on_after_a_restore(study, cli):
    log(study, "a")
    backups.take(study)
    study.db.close()
    overwrite_table(study.home.database)
    with pytest.raises(Damaged):
        logged(study)
    assert cli("restore", "--json").records[0]["set_aside"]
    log(study, "b")
    study.db.close()
    assert logged(study) == ["a", "b"]
