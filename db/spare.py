"""A private copy of the history, kept by an open window in case the file is replaced."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
lazy from uuid import uuid4

from db.connections import connect
from db.errors import explained
from db.schema import history_tables


class Spare:
    """Only its history is kept up to date. What is derived from that must be made again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._restore = _last_restore(path)
        # With no name, SQLite makes a temporary file that goes when the process does.
        self._copy = sqlite3.connect("", check_same_thread=False)
        with explained(path), closing(connect(path)) as live:
            live.backup(self._copy)
        self._tables = history_tables(self._copy)

    def catch_up(self, live: sqlite3.Connection) -> bool:
        """Copy the rows that are new. Return False if `live` does not continue this history."""
        if self.was_restored_since():
            return False
        ends = {}
        for table in self._tables:
            sql = f"SELECT rowid, id FROM {table}"
            last = self._copy.execute(f"{sql} ORDER BY rowid DESC LIMIT 1").fetchone()
            if last and live.execute(f"{sql} WHERE rowid = ?", last[:1]).fetchall() != [last]:
                return False
            ends[table] = last[0] if last else 0
        with self._copy:
            for table, end in ends.items():
                new = live.execute(f"SELECT rowid, * FROM {table} WHERE rowid > ?", (end,))
                names = ", ".join(f'"{column[0]}"' for column in new.description)
                marks = ", ".join("?" * len(new.description))
                self._copy.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", new)
        return True

    def was_restored_since(self) -> bool:
        return _last_restore(self._path) != self._restore

    def rows(self, table: str, columns: Sequence[str]) -> Iterator[tuple[Any, ...]]:
        names = ", ".join(f'"{name}"' for name in columns)
        return self._copy.execute(f"SELECT {names} FROM {table} ORDER BY rowid")

    def close(self) -> None:
        self._copy.close()


def announce_restore(path: Path) -> None:
    """Tell open windows that the rows which are gone were meant to go."""
    path.with_suffix(".restored").write_text(uuid4().hex)


def _last_restore(path: Path) -> bytes:
    with suppress(FileNotFoundError):
        return path.with_suffix(".restored").read_bytes()
    return b""
