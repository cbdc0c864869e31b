"""SQLAlchemy's engine, with transactions that survive other processes."""

import sqlite3
from collections.abc import Callable

import sqlalchemy


def create_engine(connect: Callable[[], sqlite3.Connection]) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine("sqlite://", creator=connect, poolclass=sqlalchemy.NullPool)

    @sqlalchemy.event.listens_for(engine, "begin")
    def begin(connection: sqlalchemy.Connection) -> None:
        # A transaction that reads first and writes later fails at once if another wrote between.
        writes = connection.get_execution_options().get("write", True)
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
