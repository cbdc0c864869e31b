"""Connections to an SQLite file, through the bare driver."""

import os
import sqlite3
from pathlib import Path, PurePath
lazy from urllib.parse import quote

lazy from filelock import FileLock

BUSY_TIMEOUT_S = 30


def connect(path: Path) -> sqlite3.Connection:
    """Transactions are begun by hand: the driver's own would leave DDL outside them."""
    return sqlite3.connect(
        path, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
    )


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(read_only_uri(path.absolute()), timeout=BUSY_TIMEOUT_S, uri=True)


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a UNC path stays part of the path."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), '/:')}?mode=ro"


def side_files(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which exist while the file is in use."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def lock(path: Path) -> FileLock:
    """Held while the file as a whole is created, upgraded or replaced."""
    return FileLock(path.with_suffix(".lock"))
