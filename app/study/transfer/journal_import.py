"""Importing a problem log kept in a spreadsheet into the journal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

from app.study.context import Study
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.mistakes.problem_names import Names
from app.study.review import schedule
from app.study.review.due_reviews import UNNAMED
from app.study.settings import SWITCHES
from app.study.spreadsheets import Tab, read_tabs
from app.study.text import squashed
from app.study.transfer import backups, matching_entries
from app.study.transfer.journal_columns import HEADINGS, Header, find_header
from app.study.transfer.journal_dates import Dates
from app.study.transfer.journal_updates import save_updates, updated
from app.study.transfer.matching_entries import RowMatcher
from app.study.transfer.progress_meter import Progress, silent, tracked
from db import transfer
from db.models import CardEvent
from db.queries.journal import problems_logged
from db.states import CardEventKind
from db.store import Store
from drills.core.errors import Refused
from drills.core.text import MIB

LARGEST_LOG, MOST_ROWS = 16 * MIB, 50_000
# Only a few recent failures come back for review. The rest are history.
RECENT, MOST_REVIEWS = timedelta(14), 5
FURTHEST_AHEAD = timedelta(366)
NOTHING = re.compile(r"[-–—]*|n/?a|none|없음", re.I)
AS_ABOVE = re.compile(r'|["”〃]|\'\'|same|ditto|상동', re.I)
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
    # Empty, unless the workbook has several.
    tab: str = ""


@dataclass(frozen=True)
class JournalImport:
    # An entry with no day is filed under today.
    added: tuple[Entry, ...]
    updated: tuple[Entry, ...]
    already_here: int
    bad_rows: tuple[BadRow, ...]
    reviews: int
    # Headings that name no field, whose cells went into the note.
    other_columns: tuple[str, ...]
    # Rows with no date of their own, which took the one above.
    dated_from_above: int
    # Tabs with no column of problems.
    other_tabs: tuple[str, ...]
    # The backup that undoes it, if there was a history before.
    backup: str = ""


@dataclass
class _Log:
    rows: list[Entry] = field(default_factory=list)
    bad_rows: list[BadRow] = field(default_factory=list)
    other_columns: list[str] = field(default_factory=list)
    other_tabs: list[str] = field(default_factory=list)
    dated_from_above: int = 0


def import_log(
    study: Study,
    path: Path,
    *,
    order: str | None = None,
    year: int | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
    progress: Progress = silent,
) -> JournalImport:
    """`order` is one of journal_dates.ORDERS, and `year` is for the dates that have none."""
    tabs = read_tabs(path, LARGEST_LOG, MOST_ROWS, encoding) or [Tab("", [])]
    names = Names(study, problems_logged(study.db))
    log = _read(study, tabs, names, order, year, progress)
    with study.writing() as store:
        matcher, backup = RowMatcher(store, log.rows, names), None
        new = list(matcher.new_rows())
        updates = [
            (stored, log.rows[place], entry)
            for place, stored in sorted(matcher.matches.items())
            if (entry := updated(stored, log.rows[place]))
        ]
        refiled = [e for stored, _, e in updates if _mistake(e) != _mistake(stored.entry)]
        failures = _to_review(store, log.rows, new + refiled)
        if (new or updates) and not dry_run:
            backup = backups.before_import(study)
            _save(store, new, progress)
            save_updates(store, updates)
            for entry in refiled:
                journal.withdraw_mistake(store, entry.key)
            for entry in failures:
                _file_mistake(study, store, entry)
    return JournalImport(
        added=tuple(new),
        updated=tuple(entry for _, _, entry in updates),
        already_here=len(log.rows) - len(new) - len(updates),
        bad_rows=tuple(log.bad_rows),
        reviews=len(failures),
        other_columns=tuple(dict.fromkeys(filter(None, log.other_columns))),
        dated_from_above=log.dated_from_above,
        other_tabs=tuple(log.other_tabs),
        backup=backup.name if backup else "",
    )


def _read(
    study: Study,
    tabs: list[Tab],
    names: Names,
    order: str | None,
    year: int | None,
    progress: Progress,
) -> _Log:
    log, refusals = _Log(), []
    for tab in tabs:
        try:
            header = find_header(tab.rows)
        except Refused as refusal:
            log.other_tabs.append(tab.name)
            refusals.append(refusal)
            continue
        rows = list(_dated_rows(tab, header))
        dates = Dates(((line, day) for line, _, day in rows), order, year, study.today)
        for line, cells, day in tracked(rows, len(rows), "Reading rows", progress):
            try:
                if day and list(filter(None, cells)) == [day]:
                    dates.read(day)  # a date on a line of its own heads the rows below
                    continue
                log.rows.append(_entry(study, header, cells, _day(study, dates, day), names))
            except Refused as fault:
                log.bad_rows.append(BadRow(line, str(fault), tab.name * (len(tabs) > 1)))
            else:
                log.other_columns += [heading for heading, _ in header.others(cells)]
                log.dated_from_above += day != header.cell(cells, "day")
    if len(refusals) == len(tabs):
        raise refusals[0]
    return log


def _dated_rows(tab: Tab, header: Header) -> Iterator[tuple[int, list[str], str]]:
    """Each row below the header with the text of its date, which may be written once for many."""
    day = ""
    for line, cells in tab.rows:
        if line > header.line and cells != header.cells:
            if not AS_ABOVE.fullmatch(typed := header.cell(cells, "day")):
                day = typed
            yield line, cells, day


def _day(study: Study, dates: Dates, typed: str) -> date | None:
    day = None if NOTHING.fullmatch(typed) else dates.read(typed)
    if day and day > study.today + FURTHEST_AHEAD:
        raise Refused(f'The date "{typed}" is more than a year ahead.')
    return day


def _entry(study: Study, header: Header, cells: list[str], day: date | None, names: Names) -> Entry:
    if any(cells[len(header.cells) :]):
        raise Refused(
            f"It has {len(cells)} cells under {len(header.cells)} headings. "
            "Put quotation marks around any cell that holds the separator."
        )
    typed = {column: header.cell(cells, column) for column in HEADINGS}
    if not (name := " ".join(typed["exercise"].split())):
        raise Refused("It names no problem.")
    kept = header.others(cells)
    links = (names.linked(text) for _, text in kept if " " not in text)
    name = names.usual(name if names.find(name) else next(filter(None, links), name))
    reason = _reason(study, name, typed["reason"])
    first_idea = ANSWERS.get(typed["brute_force_first"].lower())
    for column, understood in (("reason", reason), ("brute_force_first", first_idea)):
        if understood is None and typed[column]:
            kept.insert(0, (header.cells[header.columns[column]], typed[column]))
    notes = [typed["note"], *(f"{label}: {text}" if label else text for label, text in kept)]
    entry = Entry(
        name,
        approach=typed["approach"],
        brute_force_first=first_idea,
        complexity=typed["complexity"],
        complexity_reason=typed["complexity_reason"],
        space=typed["space"],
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


def _mistake(entry: Entry) -> tuple[str, str]:
    return entry.exercise, entry.reason


def _to_review(store: Store, rows: list[Entry], changed: list[Entry]) -> list[Entry]:
    """The latest failures of the last two weeks that no later row has put right."""

    def day(entry: Entry) -> date:
        return entry.day or date.min

    last_word = {row.exercise: (row.day, row.reason) for row in sorted(rows, key=day)}
    failures = {
        entry.exercise: entry
        for entry in sorted(changed, key=day)
        if entry.reason
        and last_word.get(entry.exercise) == (entry.day, entry.reason)
        and store.today - RECENT <= day(entry) <= store.today
        and not store.card(entry.exercise, entry.reason)
    }
    return [*reversed(failures.values())][:MOST_REVIEWS]


def _save(store: Store, entries: list[Entry], progress: Progress) -> None:
    rows = []
    for entry in tracked(entries, len(entries), "Saving entries", progress):
        rows.append(row := journal.as_row(entry, store.today))
        row.id = row.key = entry.key
    transfer.add_first_versions(store, rows)


def _file_mistake(study: Study, store: Store, entry: Entry) -> None:
    earlier = store.count(CardEvent, cause=entry.key)
    made = CardEvent(
        id=matching_entries.digest(f"made {entry.key}" + " again" * earlier),
        day=entry.day or store.today,
        exercise=entry.exercise,
        mistake=entry.reason,
        kind=CardEventKind.MADE,
        form="journal",
        cause=entry.key,
        text=journal.reasons(study, entry.exercise)[entry.reason].title,
    )
    schedule.log(store, made)
