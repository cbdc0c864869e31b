"""What the learner says they learned on a day. It opens that day's post."""

from dataclasses import dataclass
from datetime import date

from app.study.context import Study
from app.study.text import tidy
from db.edits import merge_edit
lazy from db.models import DayNote


@dataclass(frozen=True)
class _Note:
    text: str


def read(study: Study, day: date) -> str:
    return between(study, day, day).get(day, "")


def between(study: Study, since: date, until: date) -> dict[date, str]:
    sql = """SELECT key, text FROM day_note
             WHERE "current" AND text != '' AND key BETWEEN :since AND :until"""
    rows = study.db.rows(sql, since=str(since), until=str(until))
    return {date.fromisoformat(key): text for key, text in rows}


def save(study: Study, day: date, opened: str, text: str) -> None:
    """`opened` is the note as it was last read here. What another window wrote since then stays."""
    versions = _Note(opened.strip()), _Note(tidy(text, "note"))
    with study.writing() as store:
        old = store.first(DayNote, key=str(day))
        merged = merge_edit(*versions, _Note(old.text if old else ""), prose=("text",))
        if old:
            store.revise(old, text=merged.text)
        else:
            store.add(DayNote(key=str(day), day=day, text=merged.text))
