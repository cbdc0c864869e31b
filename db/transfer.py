"""Whole tables, out and in. Rows are plain values here, which is far quicker than the ORM."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import make_dataclass
from datetime import date
from typing import Any

from sqlalchemy import CursorResult

from db.encoding import from_json, to_json
from db.models import CardEvent, Event, Json, Version
from db.store import Store

# One row as SQLite holds it, in the order of the model's fields.
Stored = tuple[Any, ...]
# Room for the indexes of a large table, which new rows enter at random places.
BULK_CACHE_KIB = 48_000
PlainEvent = make_dataclass("PlainEvent", list(CardEvent.model_fields), slots=True)


def table_name(model: type[Event]) -> str:
    return str(model.__tablename__)


def json_columns(model: Any) -> list[str]:
    return [column.name for column in model.__table__.columns if isinstance(column.type, Json)]


def flag_columns(model: type[Event]) -> list[str]:
    fields = model.model_fields
    return [name for name, field in fields.items() if field.annotation in (bool, bool | None)]


def stored_rows(store: Store, model: type[Event]) -> Iterator[Stored]:
    """Every row, old versions too, oldest first."""
    sql = f"SELECT {_columns(model)} FROM {table_name(model)} ORDER BY stamp, id"
    return _driver(store).execute(sql)


def records(store: Store, model: type[Event]) -> Iterator[dict[str, Any]]:
    """The same rows by column name. Days are ISO text."""
    names, flags, nested = list(model.model_fields), flag_columns(model), json_columns(model)
    for row in stored_rows(store, model):
        record = dict(zip(names, row, strict=True))
        record |= {name: bool(record[name]) for name in flags if record[name] is not None}
        yield record | {name: from_json(record[name]) for name in nested}


def stored(record: dict[str, Any], columns: Sequence[str]) -> Stored:
    values = (record[name] for name in columns)
    return tuple(to_json(value) if isinstance(value, dict | list) else value for value in values)


def insert_new(store: Store, model: type[Event], rows: Iterable[Stored]) -> int:
    """Add the rows whose ids are new, and return how many there were."""
    marks = ", ".join("?" * len(model.model_fields))
    sql = f"INSERT INTO {table_name(model)} ({_columns(model)}) VALUES ({marks})"
    connection = _driver(store)
    connection.execute(f"PRAGMA cache_size = -{BULK_CACHE_KIB}")
    # An index is quicker to build whole than row by row. The transaction undoes a failure.
    listed = (
        "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql > ''"
    )
    is_empty = not last_rowid(store, model)
    indexes = dict(connection.execute(listed, (table_name(model),))) if is_empty else {}
    for name in indexes:
        connection.execute(f"DROP INDEX {name}")
    count = connection.executemany(f"{sql} ON CONFLICT (id) DO NOTHING", rows).rowcount
    for definition in indexes.values():
        connection.execute(definition)
    return count


def add_first_versions(store: Store, rows: Sequence[Version]) -> None:
    """Do as `Store.add` does for many rows of one table, each with a new key."""
    for first in rows[:1]:
        store.add(first)
        for later, row in enumerate(rows[1:], 1):
            row.stamp = row.created = first.stamp + later
            row.at = first.at
            store.session.add(row)


def keys(store: Store, model: type[Version]) -> set[str]:
    return set(_run(store, f"SELECT key FROM {table_name(model)}").scalars())


def last_rowid(store: Store, model: type[Event]) -> int:
    return _run(store, f"SELECT max(rowid) FROM {table_name(model)}").scalar() or 0


def settle_versions(store: Store, model: type[Version], after_rowid: int) -> None:
    """Of each key that gained rows, make the newest version current, unless it is a deletion."""
    table = table_name(model)
    sql = f"""
        UPDATE {table} SET "current" = place = 1 AND NOT deleted
        FROM (
            SELECT id, row_number() OVER (PARTITION BY key ORDER BY stamp DESC, id DESC) AS place
            FROM {table} WHERE key IN (SELECT key FROM {table} WHERE rowid > ?)
        ) AS ranked WHERE ranked.id = {table}.id"""
    _run(store, sql, (after_rowid,))


def versions_of_shared_keys(
    store: Store, model: type[Version], after_rowid: int
) -> list[list[tuple[bool, dict[str, Any]]]]:
    """For each key that had rows and has gained more: its rows in order, the old ones marked."""
    table, names = table_name(model), list(model.model_fields)
    sql = f"""
        SELECT rowid <= :last, {_columns(model)} FROM {table} WHERE key IN (
            SELECT key FROM {table} WHERE rowid > :last
            INTERSECT SELECT key FROM {table} WHERE rowid <= :last
        ) ORDER BY stamp, id"""
    by_key = defaultdict(list)
    for was_here, *values in _run(store, sql, {"last": after_rowid}):
        row = dict(zip(names, values, strict=True))
        by_key[row["key"]].append((bool(was_here), row))
    return list(by_key.values())


def drop_cards_with_events(store: Store, after_rowid: int) -> list[tuple[str, str]]:
    """Remove the cards that have gained events, and return the keys of all that have."""
    changed = f"SELECT DISTINCT exercise, mistake FROM {table_name(CardEvent)} WHERE rowid > ?"
    keys = [(exercise, mistake) for exercise, mistake in _run(store, changed, (after_rowid,))]
    _driver(store).executemany("DELETE FROM card WHERE exercise = ? AND mistake = ?", keys)
    store.session.expunge_all()
    return keys


def events_of_card(store: Store, key: tuple[str, str]) -> list[Any]:
    """They have the fields of a CardEvent, and are far quicker to make."""
    sql = f"SELECT {_columns(CardEvent)} FROM card_event WHERE exercise = ? AND mistake = ?"
    events: list[Any] = [PlainEvent(*row) for row in _driver(store).execute(sql, key)]
    for event in events:
        event.day = date.fromisoformat(event.day)
    return events


def _columns(model: type[Event]) -> str:
    return ", ".join(f'"{name}"' for name in model.model_fields)


def _run(store: Store, sql: str, values: Any = ()) -> CursorResult[Any, Any]:
    store.session.flush()
    return store.session.connection().exec_driver_sql(sql, values)


def _driver(store: Store) -> sqlite3.Connection:
    """The transaction's own connection, which takes rows as they come and not only in a list."""
    store.session.flush()
    connection = store.session.connection().connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection
