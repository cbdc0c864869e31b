"""The .json format: the whole history and the learner's files, with a row on each line."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from app import __version__
from app.study import clock
from app.study.context import Study
from app.study.files import replacing
from app.study.plan.plans import note_renamed_days
from app.study.text import counted
from app.study.transfer import own_files
from app.study.transfer.own_files import OwnFile
from app.study.transfer.progress_meter import Progress, tracked
from db import transfer
from db.encoding import to_json
from db.models import HISTORY, Event
from db.schema import SCHEMA
from db.store import Store
from drills.core.errors import Refused
from drills.core.text import MIB, size_in_words
lazy from app.study.transfer.row_checks import row_reader
lazy from db.upgrade import columns_at

FORMAT, VERSION = "dailygrad", 2
FIRST_SCHEMA = "0001"
LARGEST_ARCHIVE = 1024 * MIB


def write_archive(study: Study, path: Path, progress: Progress) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "schema": SCHEMA,
        "written_by": __version__,
        "written_at": clock.now().isoformat(timespec="seconds"),
    }
    rows = 0
    with study.reading() as store, replacing(path) as file:
        out = file.buffer
        out.write(f'{to_json(head)[:-1]},\n"tables": {{'.encode())
        for model in HISTORY:
            name, total = transfer.table_name(model), transfer.last_rowid(store, model)
            out.write(f'{"" if model is HISTORY[0] else ","}\n"{name}": '.encode())
            lines = tracked(_lines(store, model), total, f"Writing {name}", progress)
            rows += _write_list(out, lines)
        out.write(b'\n},\n"files": ')
        note_renamed_days(study)
        own = own_files.collect(study, skip=path)
        files = _write_list(out, (to_json(one.to_json()).encode() for one in own))
        out.write(b"}\n")
    return f"{counted(rows, 'record')} and {counted(files, 'file')}"


class Archive:
    """An export, whose rows are parsed and checked only as they are asked for.

    That keeps memory near the file's own size. Take them inside a transaction, since any may be
    refused.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.row_count = 0
        try:
            parts = _parts(path)
            self._columns = _columns_written(parts)
            self._tables = _tables(parts, self._columns)
            self.files = _files(parts)
        except ValueError as fault:
            raise self._refusal(fault) from fault
        self.models = [model for model in HISTORY if transfer.table_name(model) in self._tables]

    def rows(self, model: type[Event], progress: Progress) -> Iterator[transfer.Stored]:
        name = transfer.table_name(model)
        read, seen = row_reader(model, self._columns[name]), dict[str, int]()
        texts = msgspec.json.decode(self._tables[name], type=list[msgspec.Raw])
        for number, text in enumerate(tracked(texts, len(texts), f"Merging {name}", progress), 1):
            try:
                row = read(text)
                if seen.setdefault(row[0], contents := hash(row)) != contents:
                    raise ValueError("another row has its id")
            except (ValueError, RecursionError) as fault:
                raise self._refusal(f"row {number} of {name} is damaged ({fault})") from fault
            yield row
        self.row_count += len(seen)

    def release(self) -> None:
        """Give back the memory that the file's text takes, once its rows have been read."""
        self._tables.clear()

    def _refusal(self, fault: object) -> Refused:
        return Refused(f"Cannot import {self._path}: {fault}. Nothing was changed.")


def _lines(store: Store, model: type[Event]) -> Iterator[bytes]:
    """JSON columns are copied as they are stored, without being parsed."""
    names, encode = list(model.model_fields), msgspec.json.Encoder().encode
    nested, flags = transfer.json_columns(model), transfer.flag_columns(model)
    for row in transfer.stored_rows(store, model):
        record = dict(zip(names, row, strict=True))
        for name in nested:
            record[name] = msgspec.Raw(record[name])
        for name in flags:
            record[name] = None if record[name] is None else bool(record[name])
        yield msgspec.json.format(encode(record), indent=0)


def _write_list(file: BinaryIO, lines: Iterable[bytes]) -> int:
    file.write(b"[")
    count = 0
    for count, line in enumerate(lines, 1):
        file.write((b"\n" if count == 1 else b",\n") + line)
    file.write(b"\n]")
    return count


def _parts(path: Path) -> dict[str, msgspec.Raw]:
    """Return the text of each top-level part, once all of it is known to be JSON."""
    if path.stat().st_size > LARGEST_ARCHIVE:
        raise ValueError(f"it is larger than the limit of {size_in_words(LARGEST_ARCHIVE)}")
    data = path.read_bytes()
    try:
        if (encoding := json.detect_encoding(data)) != "utf-8":
            data = data.decode(encoding).encode()
        return msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except UnicodeError as error:
        raise ValueError("it is cut short, or is not UTF-8 text") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    except msgspec.ValidationError as error:
        raise ValueError("it was not written by `dailygrad export`") from error
    except msgspec.DecodeError as error:
        raise ValueError(_why_not_json(data, str(error))) from error


def _why_not_json(data: bytes, error: str) -> str:
    if not data or data.isspace():
        return "it is empty"
    found = re.search(r"([^:]*) \(byte (\d+)\)", error)
    at = int(found[2]) if found else len(data)
    line, column = data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at)
    if found:
        return f"it is not valid JSON at line {line}, column {column} ({found[1].strip()})"
    return f"it is cut short at line {line}, so copy or export it again"


def _part(parts: dict[str, msgspec.Raw], name: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(parts[name], type=kind)
    except KeyError, msgspec.DecodeError:
        return None


def _columns_written(parts: dict[str, msgspec.Raw]) -> dict[str, list[str]]:
    """Return the columns of each table, as they were when the file was written."""
    if _part(parts, "format", str) != FORMAT:
        raise ValueError("it is JSON, but was not written by `dailygrad export`")
    version = _part(parts, "version", int) or 0
    schema = (_part(parts, "schema", str) or "") if "schema" in parts else FIRST_SCHEMA
    if version > VERSION or schema > SCHEMA:
        raise ValueError("a newer version of dailygrad wrote it, so upgrade this one first")
    if version < 1 or not re.fullmatch(r"(?!0000)\d{4}", schema):
        raise ValueError("its format version is missing or damaged")
    now = {transfer.table_name(model): list(model.model_fields) for model in HISTORY}
    then = now if schema == SCHEMA else columns_at(schema)
    return {name: then[name] for name in now if name in then}


def _tables(parts: dict[str, msgspec.Raw], expected: Iterable[str]) -> dict[str, msgspec.Raw]:
    found: dict[str, msgspec.Raw] | None = _part(parts, "tables", dict[str, msgspec.Raw])
    if found is None:
        raise ValueError("its tables are missing")
    for name in sorted({*expected, *found}):
        if name not in expected:
            raise ValueError(f'the table "{name}" is unknown')
        if bytes(memoryview(found.get(name, b""))[:1]) != b"[":
            raise ValueError(f'the table "{name}" is missing')
    return found


def _files(parts: dict[str, msgspec.Raw]) -> list[OwnFile]:
    if (found := _part(parts, "files", list)) is None:
        raise ValueError("its list of files is missing or damaged")
    return [OwnFile.from_json(record) for record in found]
