"""Storage faults, worded for the learner."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


class StorageError(Exception):
    """The message names the cause."""


class Damaged(StorageError):
    """The file is not a sound dailygrad database. It is left as it is."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The database {path} is damaged ({cause}). It has not been changed.")


class TooNew(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was written by a newer version of dailygrad, and has not been changed. "
            "Upgrade dailygrad to open it."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors, bare or wrapped by SQLAlchemy, into StorageError."""
    try:
        yield
    except Exception as error:
        cause: Any = getattr(error, "orig", error)
        if isinstance(cause, UnicodeEncodeError):
            raise StorageError("That text is not UTF-8. Check the terminal's encoding.") from error
        if not hasattr(cause, "sqlite_errorcode"):
            raise
        match cause.sqlite_errorcode & 0xFF:
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                raise Damaged(path, str(cause)) from error
            case sqlite3.SQLITE_FULL:
                why = "the disk is full"
            case sqlite3.SQLITE_IOERR:
                why = "the disk refused the write, and may be full"
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                why = "the file or its folder is read-only or cannot be opened"
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                why = "another program keeps it locked"
            case _:
                why = str(cause)
        raise StorageError(f"Cannot use {path}: {why}. What was saved before is safe.") from error
