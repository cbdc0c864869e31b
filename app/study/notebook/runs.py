"""Recorded tables: a run of an experiment, or a table of the learner's own."""

import re
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from app.study.context import Study
from app.study.text import tidy
from db.encoding import searchable
from db.models import Run
from drills.core.errors import Refused
from drills.experiments.table import Table

REFERENCE_LENGTH = 8
SHORTEST_REFERENCE = 4
UNTITLED = "Untitled table"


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

    @property
    def reference(self) -> str:
        return self.key[:REFERENCE_LENGTH]

    def prediction(self, index: int) -> tuple[str, bool]:
        """What was predicted for a row, if anything, and whether it came true."""
        said = self.predictions[index] if index < len(self.predictions) else ""
        cells = self.table.rows[index].cells
        return said, bool(said) and cells[self.table.variants[0]].status == said

    @property
    def score(self) -> tuple[int, int]:
        """How many predictions were right, and how many were made."""
        marks = [self.prediction(index) for index in range(len(self.table.rows))]
        return sum(right for _, right in marks), sum(bool(said) for said, _ in marks)


def save(study: Study, recording: Recording) -> Recording:
    """Append a new recording, or a new version of one that has a key."""
    with study.writing() as store:
        old = store.first(Run, key=recording.key) if recording.key else None
        stored = columns(recording)
        return from_row(store.revise(old, **stored) if old else store.add(Run(**stored)))


def delete(study: Study, recording: Recording) -> None:
    with study.writing() as store:
        for row in store.find(Run, key=recording.key):
            store.revise(row, deleted=True)


def recordings(study: Study, **filters: Any) -> list[Recording]:
    """Newest first. The filters are those of `Store.find`."""
    with study.reading() as store:
        return [from_row(row) for row in store.find(Run, **filters)]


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
    words = {
        "title": " ".join(tidy(recording.title, "title").split()) or UNTITLED,
        "hypothesis": tidy(recording.hypothesis, "hypothesis"),
        "conclusion": tidy(recording.conclusion, "conclusion"),
    }
    cells = [cell for row in table.rows for cell in row.cells.values()]
    values = [*(row.input for row in table.rows), *(cell.value for cell in cells)]
    texts = [table.input_name, *table.variants, table.summary, *recording.settings.values()]
    texts += [value for value in values if isinstance(value, str)]
    texts += [cell.status for cell in cells]
    return words | {
        "experiment": recording.experiment,
        "search": searchable(recording.experiment, *words.values(), *dict.fromkeys(texts)),
        "settings": recording.settings,
        "predictions": list(recording.predictions),
        "table": asdict(table),
    }


def from_row(row: Run) -> Recording:
    return Recording(
        key=row.key,
        day=row.day,
        experiment=row.experiment,
        title=row.title,
        hypothesis=row.hypothesis,
        conclusion=row.conclusion,
        settings=row.settings,
        predictions=tuple(row.predictions),
        table=Table.from_json(row.table),
    )
