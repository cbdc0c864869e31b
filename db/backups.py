"""Copies of the database, taken and put back through SQLite's backup API."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from db.connections import connect, connect_read_only
from db.errors import Damaged, StorageError, explained
from db.schema import schema_of

SUFFIX = ".sqlite3"
PARTIAL = ".partial"
# Fewer than the smallest database has, so that a restore never ends in its first step.
PAGES_A_STEP = 8


def take(path: Path, folder: Path, name: str) -> Path:
    """Copy the live database to `name` in `folder`. Only a whole, sound copy gets that name."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f".{name}.{os.getpid()}-{threading.get_ident()}{PARTIAL}"
    try:
        with explained(path), closing(connect(path)) as live, closing(connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            _check_pages(copy, path)
        return partial.replace(folder / f"{name}{SUFFIX}")
    finally:
        partial.unlink(missing_ok=True)


def is_damaged(path: Path) -> bool:
    """A missing or empty file counts as damaged. Looking changes neither it nor its log."""
    if not path.is_file() or not path.stat().st_size:
        return True
    try:
        with explained(path), closing(connect_read_only(path)) as connection:
            _check_pages(connection, path)
            tables = _tables(connection)
            known = {"alembic_version", "card_event"} <= set(tables)
            return not (known and connection.execute("SELECT * FROM alembic_version").fetchone())
    except Damaged:
        return True


def check_restorable(path: Path) -> None:
    if is_damaged(path):
        raise StorageError(f"{path} is damaged, or is not a dailygrad backup. Nothing was changed.")
    schema_of(path)


def last_rows(path: Path) -> dict[str, str]:
    """Return the id of each table's last row. History only grows, so any change shows in these."""
    with explained(path), closing(connect_read_only(path)) as connection:
        history = [name for name in _tables(connection) if name not in ("alembic_version", "card")]
        sql = 'SELECT id FROM "{}" ORDER BY rowid DESC LIMIT 1'
        return {name: row[0] for name in history for row in connection.execute(sql.format(name))}


def put_back(copy: Path, path: Path, once_locked: Callable[[], object] | None = None) -> None:
    """Replace the contents of `path` in one transaction, which other connections then see.

    `once_locked` runs when no one else can write, and the old contents can still be read.
    """
    waiting = [once_locked] if once_locked else []

    def after_step(status: int, _left: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(f"Cannot restore {path}: another program keeps it locked.")
        if waiting:
            waiting.pop()()

    with (
        explained(path),
        closing(connect_read_only(copy)) as source,
        closing(connect(path)) as live,
    ):
        source.backup(live, pages=PAGES_A_STEP, progress=after_step)
        live.execute("PRAGMA journal_mode = WAL")


def replace_damaged(copy: Path, path: Path, aside: Path) -> None:
    """Keep the damaged file and its log in the new folder `aside`, then put `copy` back."""
    log, index = (path.with_name(path.name + ending) for ending in ("-wal", "-shm"))
    for part in filter(Path.exists, (path, log)):
        aside.mkdir(parents=True, exist_ok=True)
        shutil.copy2(part, aside)
    if path.exists():
        try:
            return put_back(copy, path)  # in place, so that an open window follows
        except Damaged:
            pass  # SQLite cannot even open it
    for part in (index, log, path):
        part.unlink(missing_ok=True)
    return put_back(copy, path)


def _tables(connection: sqlite3.Connection) -> list[str]:
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in connection.execute(sql)]


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    (found,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if found != "ok":
        raise Damaged(path, "it fails SQLite's integrity check")
