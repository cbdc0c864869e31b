"""Recorded tables: a run of an experiment or of a script, or a table of the learner's own."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import combinations
from typing import Any

from app.study.context import Study
from app.study.notebook.columns import Column, ColumnRows, columns_of, is_columnar, pack, unpack
from app.study.notebook.outcomes import SeriesOutcome, is_log, outcomes
from app.study.text import tidy
from db.edits import merge_edit
from db.encoding import from_json, searchable
from drills.core.errors import Refused
from drills.experiments.table import Table
lazy from app.study.notebook import wrong_predictions
lazy from db.models import Run, RunCells
lazy from db.store import Store

REFERENCE_LENGTH = 8
SHORTEST_REFERENCE = 4
UNTITLED = "Untitled table"
PROSE = ("hypothesis", "conclusion")


@dataclass(frozen=True, kw_only=True)
class Recording:
    # Both are empty until it is saved.
    key: str = ""
    day: date | None = None
    # Empty for a table of the learner's own.
    experiment: str = ""
    title: str = ""
    hypothesis: str = ""
    conclusion: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    # The first variant's predicted status in each row; empty where none was given.
    predictions: tuple[str, ...] = ()
    table: Table
    # Of a tracked run. There is no exit status while it runs, or if the tracker was killed.
    command: str = ""
    exit_status: int | None = None
    # How the series of a long table ended. Filled in when it is saved.
    outcomes: dict[str, SeriesOutcome] = field(default_factory=dict, compare=False)
    # As this window last read or saved it, which tells its own edits from another window's.
    loaded: Recording | None = field(default=None, compare=False, repr=False)

    @property
    def reference(self) -> str:
        return self.key[:REFERENCE_LENGTH]

    def prediction(self, index: int) -> tuple[str, bool]:
        """What was predicted for a row, if anything, and whether it came true."""
        said = self.predictions[index] if index < len(self.predictions) else ""
        rows, variants = self.table.rows, self.table.variants
        return said, bool(said) and index < len(rows) and rows[index].cells[
            variants[0]
        ].status == said

    @property
    def is_typed(self) -> bool:
        """Whether its cells are the learner's to edit."""
        return not (self.experiment or self.command or is_columnar(self.table))

    @property
    def score(self) -> tuple[int, int]:
        """How many predictions were right, and how many were made."""
        marks = [self.prediction(index) for index, said in enumerate(self.predictions) if said]
        return sum(right for _, right in marks), len(marks)


def save(study: Study, recording: Recording) -> Recording:
    """Append a new recording, or a new version of one that has a key.

    Only what has changed since it was loaded is written, so another window's edits stay.
    """
    own = _tidied(recording)
    with study.writing() as store:
        old = store.first(Run, key=own.key) if own.key else None
        if old:
            stored = from_row(study, old)
            opened = own.loaded or stored
            if not any(_same_table(*pair) for pair in combinations((opened, own, stored), 2)):
                add(store, replace(stored, key="", title=f"{stored.title} (from another window)"))
                study.notice("Another window changed these cells too. Its table is kept as a copy.")
            edited = replace(own, loaded=None)
            merged = merge_edit(replace(opened, loaded=None), edited, stored, prose=PROSE)
            row = store.revise(old, **columns(merged), cells=_stored_cells(store, merged.table))
        else:
            row = add(store, replace(own, key="", day=None))
            if any(own.predictions):
                wrong_predictions.file_all(
                    store, own.title, own.table, own.settings, own.predictions
                )
    return _as_loaded(replace(own, key=row.key, day=row.day))


def save_new(study: Study, fresh: list[Recording]) -> list[Recording]:
    """Store them all, or none."""
    tidied = list(map(_tidied, fresh))
    with study.writing() as store:
        rows = [add(store, one) for one in tidied]
    pairs = zip(tidied, rows, strict=True)
    return [_as_loaded(replace(one, key=row.key, day=row.day)) for one, row in pairs]


def add(store: Store, recording: Recording) -> Run:
    """Append a first version, under the recording's own key and day if it has them."""
    own = _tidied(recording)
    chosen: dict[str, Any] = {"key": own.key, "day": own.day} if own.key else {}
    return store.add(Run(**columns(own), **chosen, cells=_stored_cells(store, own.table)))


def delete(study: Study, recording: Recording) -> None:
    with study.writing() as store:
        for row in store.find(Run, key=recording.key):
            store.revise(row, deleted=True)


def recordings(study: Study, **filters: Any) -> list[Recording]:
    """Newest first. The filters are those of `Store.find`."""
    with study.reading() as store:
        return [from_row(study, row) for row in store.find(Run, **filters)]


def find(study: Study, reference: str) -> Recording:
    """Return the recording whose key starts with `reference`; `last` names the newest."""
    typed = reference.strip().lstrip("#").casefold()
    found = []
    if typed in ("last", "latest"):
        found = recordings(study, limit=1)
    elif len(typed) >= SHORTEST_REFERENCE and re.fullmatch(r"[\w-]+", typed):
        sql = "SELECT DISTINCT key FROM run WHERE key BETWEEN :start AND :start || '~' LIMIT 50"
        found = recordings(study, key=[key for (key,) in study.db.rows(sql, start=typed)])
    if not found:
        raise Refused(f'There is no run "{reference[:40]}". `dailygrad notebook` lists them.')
    if len(found) > 1:
        keys = ", ".join(one.key for one in found[:5])
        raise Refused(f"More than one run starts with {typed}. Type more of it: {keys}.")
    return found[0]


def columns(recording: Recording) -> dict[str, Any]:
    table = recording.table
    words = {name: getattr(recording, name) for name in ("title", "hypothesis", "conclusion")}
    texts = [table.input_name, *table.variants, table.summary, *recording.settings.values()]
    if is_columnar(table):
        table = replace(table, rows=())
    cells = [cell for row in table.rows for cell in row.cells.values()]
    values = [*(row.input for row in table.rows), *(cell.value for cell in cells)]
    texts += [value for value in values if isinstance(value, str)]
    texts += [cell.status for cell in cells]
    names = (recording.experiment, recording.command)
    return words | {
        "experiment": recording.experiment,
        "search": searchable(*filter(None, names), *words.values(), *dict.fromkeys(texts)),
        "settings": recording.settings,
        "predictions": list(recording.predictions),
        "table": _as_json(table),
        "outcomes": {name: list(outcome) for name, outcome in recording.outcomes.items()},
        "command": recording.command,
        "exit_status": recording.exit_status,
    }


def from_row(study: Study, row: Run) -> Recording:
    """The rows of a long table stay unread until they are needed."""
    table = Table.from_json(row.table)
    if row.cells:
        fetch = partial(_fetch, study, row.cells, 1 + len(table.variants))
        table = replace(table, rows=ColumnRows(table.variants, fetch, row.cells))
    recording = Recording(
        key=row.key,
        day=row.day,
        experiment=row.experiment,
        title=row.title,
        hypothesis=row.hypothesis,
        conclusion=row.conclusion,
        settings=row.settings,
        predictions=tuple(row.predictions),
        table=table,
        command=row.command,
        exit_status=row.exit_status,
        outcomes={name: SeriesOutcome(*pair) for name, pair in row.outcomes.items()},
    )
    return _as_loaded(recording)


def with_table(recording: Recording, table: Table) -> Recording:
    ends = outcomes(table) if is_log(table) and not recording.experiment else {}
    return replace(recording, table=table, outcomes=ends)


def _as_loaded(recording: Recording) -> Recording:
    return replace(recording, loaded=replace(recording, loaded=None))


def _tidied(recording: Recording) -> Recording:
    if not (recording.outcomes and is_columnar(recording.table)):
        recording = with_table(recording, recording.table)
    return replace(
        recording,
        title=" ".join(tidy(recording.title, "title").split()) or UNTITLED,
        hypothesis=tidy(recording.hypothesis, "hypothesis"),
        conclusion=tidy(recording.conclusion, "conclusion"),
    )


def _same_table(one: Recording, other: Recording) -> bool:
    """Compared as written too, since nan does not equal itself."""
    return one.table == other.table or repr(one.table) == repr(other.table)


def _as_json(table: Table) -> dict[str, Any]:
    """As `asdict` gives it, which copies every value and takes ten times as long."""
    rows = [
        {"input": row.input, "cells": {name: vars(cell) for name, cell in row.cells.items()}}
        for row in table.rows
    ]
    return vars(table) | {"rows": rows}


def _stored_cells(store: Store, table: Table) -> str:
    if not isinstance(table.rows, ColumnRows):
        return ""
    return table.rows.stored_as or store.add(RunCells(packed=pack(columns_of(table)))).id


def _fetch(study: Study, cells: str, width: int) -> list[Column]:
    found = study.db.rows("SELECT packed FROM run_cells WHERE id = :id", id=cells)
    if not found or len(fetched := unpack(from_json(found[0][0]))) != width:
        raise Refused(
            "The rows of this run are missing. Import the export that it came from again."
        )
    return fetched
