"""Which revision of the schema a file has, and which of its tables are history."""

import sqlite3
from contextlib import closing
from pathlib import Path

from db.connections import connect
from db.errors import Damaged, TooNew, explained

# The newest revision in migrations/versions. Revisions count up from 0001.
SCHEMA = "0002"


def schema_of(path: Path) -> str:
    """Return the file's schema revision, or "" for a file with nothing in it yet."""
    with explained(path), closing(connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master").fetchall()
        if not tables:
            return ""
        has_version = ("alembic_version",) in tables
        found = has_version and connection.execute("SELECT * FROM alembic_version").fetchone()
    if not found:
        raise Damaged(path, "it has no schema version")
    if str(found[0]) > SCHEMA:
        raise TooNew(path)
    return str(found[0])


def history_tables(connection: sqlite3.Connection) -> list[str]:
    """These only gain rows, each with an id of its own. The other tables are derived."""
    sql = """
        SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND c.name = 'id' ORDER BY t.name"""
    return [name for (name,) in connection.execute(sql)]
