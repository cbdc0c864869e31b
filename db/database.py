"""The SQLite file: using it safely, without loading SQLAlchemy until a row is needed.

No connection outlives its use. Between uses the file is whole and has no write-ahead log, so a
sync client may copy it, and a file that takes its place is never mixed with the old one's log.
"""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

lazy from sqlalchemy import Engine
lazy from sqlmodel import Session

from db.connections import connect, lock, side_files
from db.errors import Damaged, StorageError, TooNew, explained
from db.schema import SCHEMA, schema_of
lazy from db.engine import create_engine
lazy from db.spare import Spare
lazy from db.store import Store
lazy from db.upgrade import upgrade


class Database:
    def __init__(self, path: Path, backups: Path) -> None:
        self.path = path
        self.backups = backups
        self.was_opened = self.was_written = False
        self._lock = threading.RLock()
        self._checked: object = None
        self._spare: Spare | None = None
        self._recover: Callable[[Spare], None] | None = None

    def open(self) -> None:
        """Create or upgrade the file if need be, and notice if another has taken its place."""
        with self._lock:
            if (state := self._state()) == self._checked:
                return
            if self._spare:
                self._follow(self._spare)
            else:
                self._prepare()
            self._checked, self.was_opened = state, True

    def keep_spare(self, recover: Callable[[Spare], None]) -> None:
        """From now on, `recover` gets the rows seen so far whenever the file has lost some."""
        self.open()
        spare = Spare(self.path)
        with self._lock:
            self._spare, self._recover, self._checked = spare, recover, None

    def close(self) -> None:
        with self._lock:
            if self._spare:
                self._spare.close()
            self._spare = self._checked = None

    def rows(self, sql: str, **values: Any) -> list[Any]:
        """Run one read in plain SQL. Dates go in and come out as ISO text."""
        bound = {k: v.isoformat() if isinstance(v, date) else v for k, v in values.items()}
        self.open()
        with explained(self.path), closing(connect(self.path)) as connection:
            return connection.execute(sql, bound).fetchall()

    @contextmanager
    def transaction(self, now: datetime, day: date, *, write: bool) -> Iterator[Store]:
        """All or nothing. Rows added in it are dated `now`, on the study day `day`."""
        self.open()
        engine, inode = self._engine.execution_options(write=write), self._inode()
        with explained(self.path), engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            with Session(connection, expire_on_commit=False) as session:
                yield Store(session, now, day)
                session.commit()
            if write:
                self._after_write(driver, moved=inode != self._inode())

    def _after_write(self, connection: sqlite3.Connection, moved: bool) -> None:
        with self._lock, suppress(sqlite3.Error):  # the write itself has succeeded
            self.was_written = True
            if self._spare:
                self._spare.catch_up(connection)
        if moved:
            # SQLite would leave the old file's log beside the new file.
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            if not self._spare:
                raise StorageError(f"{self.path} was replaced while this was saved. Do it again.")

    def _prepare(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if schema_of(self.path) != SCHEMA:
            upgrade(self.path, self.backups)

    def _follow(self, spare: Spare) -> None:
        with suppress(Damaged, TooNew):
            if self.path.exists() and schema_of(self.path) == SCHEMA:
                with explained(self.path), closing(connect(self.path)) as connection:
                    if spare.catch_up(connection):
                        return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with lock(self.path):  # a restore in another window ends first
            on_purpose = spare.was_restored_since()
        self._spare = self._checked = None
        try:
            if self._recover and not on_purpose:
                self._recover(spare)
            self._prepare()
            self._spare = Spare(self.path)
            spare.close()
        finally:
            self._spare, self._checked = self._spare or spare, None

    def _state(self) -> object:
        """Differs after any write, by whatever program."""
        log = side_files(self.path)[0]
        try:
            found = self.path.stat()
        except FileNotFoundError:
            return object()
        pending = 0
        with suppress(FileNotFoundError):
            pending = log.stat().st_size
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns, pending

    def _inode(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    @cached_property
    def _engine(self) -> Engine:
        return create_engine(lambda: connect(self.path))
