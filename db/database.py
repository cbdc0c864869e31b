"""The SQLite file: opening it safely, without loading SQLAlchemy until a row is needed."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

lazy from sqlalchemy import Engine
lazy from sqlmodel import Session

from db.connections import connect
from db.errors import explained
from db.schema import SCHEMA, schema_of
lazy from db.engine import create_engine
lazy from db.store import Store
lazy from db.upgrade import upgrade


class Database:
    def __init__(self, path: Path, backups: Path) -> None:
        self.path = path
        self.backups = backups
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def open(self) -> sqlite3.Connection:
        """Create or upgrade the file if need be."""
        with self._lock:
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if schema_of(self.path) != SCHEMA:
                    upgrade(self.path, self.backups)
                self._connection = connect(self.path)
            return self._connection

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    def close(self) -> None:
        with self._lock:
            if engine := vars(self).pop("_engine", None):
                engine.dispose()
            if self._connection:
                self._connection.close()
            self._connection = None

    def rows(self, sql: str, **values: Any) -> list[Any]:
        """Run one read in plain SQL. Dates go in and come out as ISO text."""
        bound = {k: v.isoformat() if isinstance(v, date) else v for k, v in values.items()}
        with self._lock, explained(self.path):
            return self.open().execute(sql, bound).fetchall()

    @contextmanager
    def transaction(self, now: datetime, day: date, *, write: bool) -> Iterator[Store]:
        """All or nothing. Rows added in it are dated `now`, on the study day `day`."""
        self.open()
        engine = self._engine.execution_options(write=write)
        with explained(self.path), Session(engine, expire_on_commit=False) as session:
            yield Store(session, now, day)
            session.commit()

    @cached_property
    def _engine(self) -> Engine:
        return create_engine(self.path, lambda: connect(self.path))
