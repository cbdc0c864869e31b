"""Bringing a changed row into its entry, without losing what was written in the app."""

from dataclasses import replace
from typing import Any

from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.transfer.journal_columns import HEADINGS
from app.study.transfer.matching_entries import (
    DETAILS,
    FROM_SHEET,
    StoredEntry,
    details,
    digest,
    is_corrected,
)
from db import transfer
from db.models import JournalEntry
from db.store import Store


def updated(stored: StoredEntry, row: Entry) -> Entry | None:
    """Return the entry with the row's changes, or None if they change nothing.

    A blank cell erases nothing. What the row displaces is kept in the note, unless it came from
    the sheet or the row is a correction of it.
    """
    if stored.is_deleted:
        return None
    now, before = stored.entry, stored.last_row
    changes: dict[str, Any] = {"day": row.day or now.day}
    if before and before.exercise == now.exercise:
        changes["exercise"] = row.exercise
    displaced = []
    # The app's own earlier text, coming back in an old export, is no news.
    for field in () if details(row) in stored.typed_details else DETAILS:
        new, here = getattr(row, field), getattr(now, field)
        if new in ("", None, here) or (before and new == getattr(before, field)):
            continue
        changes[field] = new
        if here in ("", None) or (before and here == getattr(before, field)):
            continue
        if before or not is_corrected(str(here), str(new)):
            heading = HEADINGS[field].partition(",")[0]
            displaced.append(f"{heading} before the import: {here}")
    entry = replace(now, **changes)
    entry = replace(entry, note="\n".join(filter(None, (entry.note, *displaced))))
    return entry if entry != now else None


def save_updates(store: Store, updates: list[tuple[StoredEntry, Entry, Entry]]) -> None:
    """Each is an entry, its row and the two together. The row is kept to compare the next with."""
    last_rowid = transfer.last_rowid(store, JournalEntry)
    stamp = store.next_stamp(JournalEntry)
    records: list[transfer.Stored] = []
    for stored, row, entry in updates:
        latest = stored.versions[-1]
        row = replace(row, day=entry.day, key=entry.key, attempt=entry.attempt)
        # The same change on two computers gets the same ids, and so merges as one.
        mark = digest(f"{latest['id']} {row}")
        for id, version in ((FROM_SHEET + mark, row), (mark, entry))[: 1 + (entry != row)]:
            record = latest | journal.columns(version)
            record |= {"id": id, "stamp": stamp + len(records), "day": str(entry.day)}
            records.append(transfer.stored(record, list(JournalEntry.model_fields)))
    transfer.insert_new(store, JournalEntry, records)
    transfer.settle_versions(store, JournalEntry, last_rowid)
