"""Importing a problem log kept in a spreadsheet into the journal."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from app.study.context import Study
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.mistakes.problem_names import Names
from app.study.review import schedule
from app.study.review.due_reviews import UNNAMED
from app.study.settings import SWITCHES
from app.study.spreadsheets import read_rows
from app.study.text import squashed
from app.study.transfer import backups, matching_entries
from app.study.transfer.journal_columns import HEADINGS, Header, find_header
from app.study.transfer.journal_dates import Dates
from app.study.transfer.progress_meter import Progress, silent, tracked
from db import transfer
from db.models import CardEvent
from db.queries.journal import problems_logged
from db.states import CardEventKind
from db.store import Store
from drills.core.errors import Refused
from drills.core.text import MIB, read_text

LARGEST_LOG, MOST_ROWS = 16 * MIB, 50_000
# Only a few recent failures come back for review. The rest are history.
RECENT, MOST_REVIEWS = timedelta(14), 5
FURTHEST_AHEAD = timedelta(366)
NOTHING = re.compile(r"[-–—]*|n/?a|none|없음", re.I)
ANSWERS = SWITCHES | {
    "y": True,
    "o": True,
    "예": True,
    "n": False,
    "아니오": False,
    "아니요": False,
}


@dataclass(frozen=True)
class BadRow:
    line: int
    why: str


@dataclass(frozen=True)
class JournalImport:
    # An entry with no day is filed under today.
    added: tuple[Entry, ...]
    already_here: int
    bad_rows: tuple[BadRow, ...]
    reviews: int
    # Headings that name no field, whose cells went into the note.
    other_columns: tuple[str, ...]
    # The backup that undoes it, if there was a history before.
    backup: str = ""


def import_log(
    study: Study,
    path: Path,
    *,
    order: str | None = None,
    year: int | None = None,
    dry_run: bool = False,
    progress: Progress = silent,
) -> JournalImport:
    """`order` is one of log_dates.ORDERS, and `year` is for the dates that have none."""
    rows = read_rows(read_text(path, LARGEST_LOG))
    if len(rows) > MOST_ROWS:
        raise Refused(f"{path} has more than the limit of {MOST_ROWS:,} rows. Split it in parts.")
    header, names = find_header(rows), Names(study, problems_logged(study.db))
    rows = [(line, cells) for line, cells in rows if line > header.line and cells != header.cells]
    dates = Dates(((line, header.cell(cells, "day")) for line, cells in rows), order, year)
    entries, bad_rows = [], []
    for line, cells in tracked(rows, len(rows), "Reading rows", progress):
        try:
            entries.append(_entry(study, header, cells, dates, names))
        except Refused as fault:
            bad_rows.append(BadRow(line, str(fault)))
    with study.writing() as store:
        new, backup = matching_entries.new_rows(store, entries, names), None
        failures = _to_review(store, new)
        if new and not dry_run:
            backup = backups.before_import(study)
            _save(store, new, progress)
            for entry in failures:
                _file_mistake(study, store, entry)
    others = {heading: None for _, cells in rows for heading, _ in header.others(cells) if heading}
    return JournalImport(
        tuple(new),
        len(entries) - len(new),
        tuple(bad_rows),
        len(failures),
        tuple(others),
        backup.name if backup else "",
    )


def _entry(study: Study, header: Header, cells: list[str], dates: Dates, names: Names) -> Entry:
    if any(cells[len(header.cells) :]):
        raise Refused(
            f"It has {len(cells)} cells under {len(header.cells)} headings. "
            "Put quotation marks around any cell that holds the separator."
        )
    typed = {field: header.cell(cells, field) for field in HEADINGS}
    if not (name := " ".join(typed["exercise"].split())):
        raise Refused("It names no problem.")
    day = None if NOTHING.fullmatch(typed["day"]) else dates.read(typed["day"])
    if day and day > study.today + FURTHEST_AHEAD:
        raise Refused(f'The date "{typed["day"]}" is more than a year ahead.')
    kept = header.others(cells)
    links = (names.linked(text) for _, text in kept if " " not in text)
    name = names.find(name) or next(filter(None, links), None) or names.usual(name)
    reason = _reason(study, name, typed["reason"])
    first_idea = ANSWERS.get(typed["brute_force_first"].lower())
    for field, understood in (("reason", reason), ("brute_force_first", first_idea)):
        if understood is None and typed[field]:
            kept.insert(0, (header.cells[header.columns[field]], typed[field]))
    notes = [typed["note"], *(f"{label}: {text}" if label else text for label, text in kept)]
    entry = Entry(
        name,
        approach=typed["approach"],
        brute_force_first=first_idea,
        complexity=typed["complexity"],
        complexity_reason=typed["complexity_reason"],
        reason=UNNAMED if reason is None else reason,
        note="\n".join(notes),
        day=day,
    )
    return journal.checked(study, journal.salvaged(study, entry))


def _reason(study: Study, exercise: str, typed: str) -> str | None:
    """Return the code that was typed, "" for no failure, or None for words of the learner's own."""
    if NOTHING.fullmatch(typed):
        return ""
    wanted = squashed(typed)
    offered = journal.reasons(study, exercise)
    return next((code for code in offered if squashed(code) == wanted), None)


def _to_review(store: Store, new: list[Entry]) -> list[Entry]:
    """The latest failures of the last two weeks that no later row has put right."""
    dated = sorted(new, key=lambda entry: entry.day or date.min)
    last_word = {entry.exercise: entry for entry in dated}
    failures = [
        entry
        for entry in reversed(dated)
        if entry.reason
        and last_word[entry.exercise] is entry
        and store.today - RECENT <= (entry.day or date.min) <= store.today
        and not store.card(entry.exercise, entry.reason)
    ]
    return failures[:MOST_REVIEWS]


def _save(store: Store, entries: list[Entry], progress: Progress) -> None:
    rows = []
    for entry in tracked(entries, len(entries), "Saving entries", progress):
        rows.append(row := journal.as_row(entry, store.today))
        row.id = row.key = entry.key
    transfer.add_first_versions(store, rows)


def _file_mistake(study: Study, store: Store, entry: Entry) -> None:
    made = CardEvent(
        id=matching_entries.digest(f"made {entry.key}"),
        day=entry.day or store.today,
        exercise=entry.exercise,
        mistake=entry.reason,
        kind=CardEventKind.MADE,
        form="journal",
        cause=entry.key,
        text=journal.reasons(study, entry.exercise)[entry.reason].title,
    )
    schedule.log(store, made)
