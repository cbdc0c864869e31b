"""Bringing a file up to the current schema. Alembic is loaded only here."""

from contextlib import closing
from pathlib import Path

import sqlalchemy
from alembic import command
from alembic.config import Config

from db import backups
from db.connections import connect, lock
from db.engine import create_engine
from db.errors import Damaged, explained
from db.schema import SCHEMA, schema_of

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(path: Path, backup_folder: Path) -> None:
    with lock(path), explained(path):
        found = schema_of(path)
        if found == SCHEMA:
            return  # another process was quicker
        if found:
            backups.take(path, backup_folder, f"before-upgrade-from-{found}")
        elif backups.found_in(backup_folder):
            raise Damaged(path, "it is empty or missing, though there are backups of it")
        create(path)


def create(path: Path) -> None:
    """Make whatever tables and columns the file lacks, in one transaction."""
    with explained(path):
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
        with create_engine(lambda: connect(path)).begin() as transaction:
            _migrate(transaction, "head")


def columns_at(revision: str) -> dict[str, list[str]]:
    """Return each table's columns as they were at an earlier revision of the schema."""
    with sqlalchemy.create_engine("sqlite://", poolclass=sqlalchemy.NullPool).begin() as blank:
        _migrate(blank, revision)
        found = sqlalchemy.inspect(blank).get_multi_columns()
    return {table: [column["name"] for column in columns] for (_, table), columns in found.items()}


def _migrate(transaction: sqlalchemy.Connection, revision: str) -> None:
    config = alembic_config()
    config.attributes["connection"] = transaction
    command.upgrade(config, revision)


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
