"""Knowing a journal entry again when it comes back through a spreadsheet.

A row's key comes from its contents, and from how many rows like it came before. So it is known
even after an edit or a deletion, and on another computer. Entries that were typed have other
keys, and are known by their contents.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any

from app.study.mistakes.journal import Entry
from app.study.mistakes.problem_names import Names, folded
from app.study.transfer.journal_columns import HEADINGS
from db import transfer
from db.models import JournalEntry
from db.store import Store


def new_rows(store: Store, entries: list[Entry], names: Names) -> list[Entry]:
    """Return the entries that the journal does not have, each with its key."""
    days = {entry.day for entry in entries if entry.day}
    alike = _keys_by_contents(transfer.records(store, JournalEntry, days), names)
    keys = transfer.keys(store, JournalEntry)
    new, seen = [], Counter[str]()
    for entry in entries:
        contents = _contents(vars(entry), names)
        seen[contents] += 1
        key = _row_key(seen[contents], contents)
        if key not in keys and seen[contents] > len(alike[contents]):
            new.append(replace(entry, key=key))
    return new


def copies(store: Store, names: Names, were_here: Collection[str]) -> list[JournalEntry]:
    """After a merge, find the rows of one side that repeat what the other side typed."""
    found = []
    for contents, keys in _keys_by_contents(transfer.records(store, JournalEntry), names).items():
        rows = [_row_key(n, contents) for n in range(1, len(keys) + 1)] if len(keys) > 1 else []
        typed_by = Counter(key in were_here for key in keys.difference(rows))
        for n, key in enumerate(rows, 1):
            if n <= typed_by[key not in were_here]:
                # A row that has been edited since is the learner's own work.
                found += store.find(JournalEntry, id=key)
    return found


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def _keys_by_contents(records: Iterable[dict[str, Any]], names: Names) -> dict[str, set[str]]:
    alike = defaultdict(set)
    for record in records:
        alike[_contents(record, names)].add(record["key"])
    return alike


def _row_key(place: int, contents: str) -> str:
    return digest(f"{place} {contents}")


def _contents(fields: dict[str, object], names: Names) -> str:
    name = str(fields["exercise"])
    fields = fields | {"exercise": folded(names.find(name) or name)}
    return "\x1f".join(" ".join(str(fields[name]).split()) for name in HEADINGS)
