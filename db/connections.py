"""Connections to an SQLite file, through the bare driver."""

import os
import sqlite3
from pathlib import Path, PurePath
lazy from urllib.parse import quote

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
