"""A page of the notebook. The tables stay unread, so a long history costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from app.study.context import Study
from app.study.notebook.outcomes import SeriesOutcome
from app.study.notebook.runs import REFERENCE_LENGTH, Recording
from db.encoding import from_json, searchable

MOST_WORDS = 50


@dataclass(frozen=True)
class NotebookRow:
    key: str
    day: date
    experiment: str
    title: str
    conclusion: str
    settings: dict[str, str]
    outcomes: dict[str, SeriesOutcome]
    command: str
    exit_status: int | None

    @property
    def reference(self) -> str:
        return self.key[:REFERENCE_LENGTH]


def listed(
    study: Study, query: str = "", limit: int | None = None, offset: int = 0
) -> list[NotebookRow]:
    """The runs that hold every word of `query`, newest first."""
    words = {f"word{n}": word for n, word in enumerate(searchable(query).split()[:MOST_WORDS])}
    matching = "".join(f" AND instr(search, :{name})" for name in words)
    sql = f"""
        SELECT key, day, experiment, title, conclusion, settings, outcomes, command, exit_status
        FROM run
        WHERE "current" = 1{matching} ORDER BY day DESC, created DESC LIMIT :limit OFFSET :offset"""
    rows = study.db.rows(sql, limit=limit or -1, offset=offset, **words)
    return [
        NotebookRow(
            key,
            date.fromisoformat(day),
            experiment,
            title,
            conclusion,
            from_json(settings),
            {name: SeriesOutcome(*pair) for name, pair in from_json(outcomes).items()},
            command,
            status,
        )
        for key, day, experiment, title, conclusion, settings, outcomes, command, status in rows
    ]


def differing_settings(some: Sequence[NotebookRow | Recording]) -> list[str]:
    names = dict.fromkeys(name for one in some for name in one.settings)
    return [name for name in names if len({one.settings.get(name) for one in some}) > 1]
