"""The .json format: the whole history and the learner's files, with a row on each line."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from app import __version__
from app.study import clock
from app.study.context import Study
from app.study.files import replacing
from app.study.text import counted
from app.study.transfer import own_files
from app.study.transfer.own_files import OwnFile
from app.study.transfer.progress_meter import Progress, tracked
from app.study.transfer.row_checks import checker
from db import transfer
from db.encoding import from_json, to_json
from db.models import HISTORY, Event
from db.schema import SCHEMA
from drills.core.errors import Refused
from drills.core.text import MIB, size_in_words
lazy from db.upgrade import columns_at

FORMAT, VERSION = "dailygrad", 1
FIRST_SCHEMA = "0001"
LARGEST_ARCHIVE = 1024 * MIB


@dataclass(frozen=True)
class Archive:
    tables: dict[type[Event], list[transfer.Stored]]
    files: list[OwnFile]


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
        file.write(f'{to_json(head)[:-1]},\n"tables": {{')
        for model in HISTORY:
            name, total = transfer.table_name(model), transfer.last_rowid(store, model)
            file.write(f'{"" if model is HISTORY[0] else ","}\n"{name}": ')
            records = tracked(transfer.records(store, model), total, f"Writing {name}", progress)
            rows += _write_list(file, records)
        file.write('\n},\n"files": ')
        files = _write_list(file, (own.to_json() for own in own_files.collect(study, skip=path)))
        file.write("}\n")
    return f"{counted(rows, 'record')} and {counted(files, 'file')}"


def read_archive(path: Path, progress: Progress) -> Archive:
    """Return the contents only if all of them are sound."""
    try:
        progress("Reading", 0, 1)
        document = _parse(path)
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise ValueError("it is JSON, but was not written by `dailygrad export`")
        version, schema = document.get("version"), str(document.get("schema", FIRST_SCHEMA))
        if (isinstance(version, int) and version > VERSION) or schema > SCHEMA:
            raise ValueError("a newer version of dailygrad wrote it, so upgrade this one first")
        if version != VERSION or not re.fullmatch(r"(?!0000)\d{4}", schema):
            raise ValueError("its format version is missing or damaged")
        tables = _tables(document.get("tables"), schema, progress)
        return Archive(tables, _files(document.get("files")))
    except ValueError as fault:
        raise Refused(f"Cannot import {path}: {fault}. Nothing was changed.") from fault


def _write_list(file: TextIO, records: Iterable[dict[str, Any]]) -> int:
    file.write("[")
    count = 0
    for count, record in enumerate(records, 1):
        file.write(f"{'' if count == 1 else ','}\n{to_json(record)}")
    file.write("\n]")
    return count


def _parse(path: Path) -> Any:
    if path.stat().st_size > LARGEST_ARCHIVE:
        raise ValueError(f"it is larger than the limit of {size_in_words(LARGEST_ARCHIVE)}")
    try:
        with path.open("rb") as file:
            encoding = json.detect_encoding(file.read(4))
        return from_json(path.read_text(encoding))
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise ValueError("it is empty") from error
        place = f"line {error.lineno}, column {error.colno}"
        rest = error.doc[error.pos :].strip()
        if f'"{FORMAT}"' in error.doc[:100] and "\n" not in rest and not rest.endswith("}"):
            raise ValueError(f"it is cut short at {place}, so copy or export it again") from error
        raise ValueError(f"it is not valid JSON at {place} ({error.msg})") from error
    except UnicodeDecodeError as error:
        raise ValueError("it is cut short, or is not UTF-8 text") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def _tables(
    found: Any, schema: str, progress: Progress
) -> dict[type[Event], list[transfer.Stored]]:
    """A table added since `schema` is left out, and a column added since then gets its default."""
    models = {transfer.table_name(model): model for model in HISTORY}
    written = (
        columns_at(schema)
        if schema != SCHEMA
        else {n: list(m.model_fields) for n, m in models.items()}
    )
    models = {name: model for name, model in models.items() if name in written}
    if not isinstance(found, dict):
        raise ValueError("its tables are missing")
    for name in sorted(models.keys() | found.keys()):
        if name not in models or not isinstance(found.get(name), list):
            raise ValueError(f'the table "{name}" is {"missing" if name in models else "unknown"}')
    tables: dict[type[Event], list[transfer.Stored]] = {}
    for name, model in models.items():
        records, check, columns = found.pop(name), checker(model), list(model.model_fields)
        added = {
            c: field.get_default(call_default_factory=True)
            for c, field in model.model_fields.items()
            if c not in written[name]
        }
        rows: dict[str, transfer.Stored] = {}
        for index in tracked(range(len(records)), len(records), f"Checking {name}", progress):
            record, records[index] = records[index], None  # frees it as it is packed
            try:
                record = added | record if isinstance(record, dict) else record
                check(record)
                row = transfer.stored(record, columns)
                "".join(value for value in row if isinstance(value, str)).encode()
                if rows.setdefault(record["id"], row) != row:
                    raise ValueError("another row has its id")
            except (ValueError, RecursionError) as fault:
                raise ValueError(f"row {index + 1} of {name} is damaged ({fault})") from fault
        tables[model] = list(rows.values())
    return tables


def _files(found: Any) -> list[OwnFile]:
    if not isinstance(found, list):
        raise ValueError("its list of files is missing")
    return [OwnFile.from_json(record) for record in found]
