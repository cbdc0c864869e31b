"""Backups: a copy of the database and any other files, in one compressed tar file."""

import io
import os
import shutil
import sqlite3
import tarfile
import threading
from collections.abc import Callable, Iterator, Mapping
from compression import zstd
from contextlib import closing, contextmanager, suppress
from enum import Enum
from pathlib import Path

from db.connections import connect, connect_read_only, read_only_uri, side_files
from db.errors import Damaged, StorageError, explained
from db.schema import history_tables, schema_of

SUFFIX = ".tar.zst"
# Release 0.1.0's backups are plain copies of the database.
PLAIN_SUFFIX = ".sqlite3"
PARTIAL = ".partial"
DATABASE, LABEL = "dailygrad.sqlite3", "label.json"
PACKING: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.checksum_flag: True,
}
UNREADABLE = (tarfile.TarError, zstd.ZstdError, EOFError)
CHUNK = 2**20
# Fewer than the smallest database has, so that a restore never ends in its first step.
PAGES_A_STEP = 8


class Check(Enum):
    """How closely a database is looked at. Each takes several times as long as the one before."""

    OPENS = "SELECT 'ok'"
    PAGES = "PRAGMA quick_check(1)"
    INDEXES = "PRAGMA integrity_check(1)"


def take(
    path: Path,
    folder: Path,
    name: str,
    files: Mapping[str, Path] = {},
    label: str = "{}",
    check: Check = Check.INDEXES,
) -> Path:
    """Pack the database and `files` as `name` in `folder`. Only a whole, sound one gets that name.

    The label can be read back without unpacking the rest.
    """
    with scratch(folder) as work:
        copy, packed = work / DATABASE, work / "packed"
        with explained(path), closing(connect(path)) as live, closing(connect(copy)) as target:
            target.execute("PRAGMA synchronous = OFF")
            live.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
            _check(target, path, check)
        with packed.open("wb") as file:
            with zstd.open(file, "wb", options=PACKING) as stream:
                _pack(stream, label, copy, files)
            file.flush()
            os.fsync(file.fileno())
        return packed.replace(folder / f"{name}{SUFFIX}")


def found_in(folder: Path) -> list[Path]:
    return [path for suffix in (SUFFIX, PLAIN_SUFFIX) for path in folder.glob(f"*{suffix}")]


def label_of(backup: Path) -> bytes:
    with suppress(*UNREADABLE, OSError), tarfile.open(backup, "r|zst") as archive:
        first = archive.next()
        if first and first.name == LABEL and (file := archive.extractfile(first)):
            return file.read()
    return b""


def is_sound(backup: Path) -> bool:
    """Nothing is written, so this works on a full disk too."""
    try:
        if backup.name.endswith(PLAIN_SUFFIX):
            return not is_damaged(backup) and bool(schema_of(backup))
        with zstd.open(backup) as stream:
            stream.seek(0, os.SEEK_END)
    except (*UNREADABLE, StorageError):
        return False
    return bool(label_of(backup))


def unpack(backup: Path, folder: Path) -> Path:
    """Put its files in `folder`, and return a database that is fit to restore."""
    unfit = StorageError(f"{backup} is damaged, or is not a dailygrad backup. Nothing was changed.")
    copy = backup
    if backup.name.lower().endswith(SUFFIX):
        copy = folder / DATABASE
        try:
            with zstd.open(backup) as stream:
                with tarfile.TarFile(fileobj=stream, copybufsize=CHUNK) as archive:
                    archive.extractall(folder, filter="data")
                stream.read()  # reaches the checksum, which vouches for pages checked when packed
        except UNREADABLE as error:
            raise unfit from error
    if is_damaged(copy, Check.INDEXES if copy == backup else Check.OPENS):
        raise unfit
    schema_of(copy)
    return copy


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A hidden folder beside the backups, since the system's own may be too small."""
    work = folder / f".{os.getpid()}-{threading.get_ident()}-{os.urandom(4).hex()}{PARTIAL}"
    work.mkdir(parents=True)
    try:
        yield work
    except OSError as error:
        raise OSError(error.errno, error.strerror, error.filename or str(folder)) from error
    finally:
        shutil.rmtree(work, ignore_errors=True)


def is_damaged(path: Path, check: Check = Check.INDEXES) -> bool:
    """A missing or empty file counts as damaged. Looking changes neither it nor its log."""
    if not path.is_file() or not path.stat().st_size:
        return True
    try:
        with explained(path), closing(connect_read_only(path)) as connection:
            _check(connection, path, check)
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            known = {"alembic_version", "card_event"} <= tables
            return not (known and connection.execute("SELECT * FROM alembic_version").fetchone())
    except Damaged:
        return True


def last_rows(path: Path) -> dict[str, str]:
    """Return the id of each table's last row. History only grows, so any change shows in these."""
    with explained(path), closing(connect(path)) as connection:
        sql = "SELECT id FROM {} ORDER BY rowid DESC LIMIT 1"
        tables = history_tables(connection)
        return {name: row[0] for name in tables for row in connection.execute(sql.format(name))}


def has_rows(path: Path, ids: Mapping[str, str]) -> bool:
    """Whether each of these tables has the row with that id."""
    with explained(path), closing(connect(path)) as connection:
        return all(
            connection.execute(f"SELECT 1 FROM {table} WHERE id = ?", (ids[table],)).fetchall()
            for table in history_tables(connection)
            if table in ids
        )


def rows_missing_from(copy: Path, path: Path) -> dict[str, int]:
    """Count, by table, the rows of the database at `path` that `copy` lacks."""
    counts = {}
    with explained(path), closing(connect_read_only(copy)) as connection:
        in_copy = history_tables(connection)
        with closing(connect_read_only(path)) as live:
            tables = history_tables(live)
        connection.execute("ATTACH ? AS live", (read_only_uri(path.absolute()),))
        for table in tables:
            sql = f"SELECT id FROM live.{table}"
            sql += f" EXCEPT SELECT id FROM main.{table} ORDER BY 1" * (table in in_copy)
            (counts[table],) = connection.execute(f"SELECT count(*) FROM ({sql})").fetchone()
    return {table: count for table, count in counts.items() if count}


def put_back(copy: Path, path: Path, once_locked: Callable[[], object] | None = None) -> None:
    """Replace the contents of `path` in one transaction, which other connections then see.

    `once_locked` runs when no one else can write, and the old contents can still be read.
    """
    waiting = [once_locked] if once_locked else []

    def after_step(status: int, _left: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(f"Cannot restore {path}: another program keeps it locked.")
        if waiting:
            waiting.pop()()

    with (
        explained(path),
        closing(connect_read_only(copy)) as source,
        closing(connect(path)) as live,
    ):
        source.backup(live, pages=PAGES_A_STEP, progress=after_step)
        live.execute("PRAGMA journal_mode = WAL")


def set_aside(path: Path, aside: Path) -> None:
    """Move a file that cannot be used, with its log, into the new folder `aside`."""
    log, index = side_files(path)
    parts = [part for part in (log, path) if part.exists()]
    if any(part.stat().st_size for part in parts):
        aside.mkdir(parents=True, exist_ok=True)
        for part in parts:
            part.replace(aside / part.name)
    for part in (index, log, path):
        part.unlink(missing_ok=True)


def _pack(stream: zstd.ZstdFile, label: str, database: Path, files: Mapping[str, Path]) -> None:
    with tarfile.TarFile(fileobj=stream, mode="w", copybufsize=CHUNK) as archive:

        def add(name: str, data: bytes, modified: float) -> None:
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime = len(data), modified
            archive.addfile(entry, io.BytesIO(data))

        add(LABEL, label.encode(), database.stat().st_mtime)
        archive.add(database, DATABASE)
        for name, path in files.items():
            with suppress(FileNotFoundError):  # read whole, since an editor may be saving it
                add(name, path.read_bytes(), path.stat().st_mtime)


def _check(connection: sqlite3.Connection, path: Path, check: Check) -> None:
    connection.execute("PRAGMA cache_size = -64000")
    (found,) = connection.execute(check.value).fetchone()
    if found != "ok":
        raise Damaged(path, "it fails SQLite's integrity check")
