"""Copies of the database, taken through SQLite's backup API."""

import os
from contextlib import closing
from pathlib import Path

from db.database import connect
from db.errors import explained

SUFFIX = ".sqlite3"


def take(path: Path, folder: Path, name: str) -> Path:
    """Copy the live database to `name` in `folder`. A half-written copy never gets that name."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f".{name}.{os.getpid()}.partial"
    try:
        with explained(path), closing(connect(path)) as live, closing(connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        return partial.replace(folder / f"{name}{SUFFIX}")
    finally:
        partial.unlink(missing_ok=True)


def listed(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
