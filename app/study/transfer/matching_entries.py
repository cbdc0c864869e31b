"""Knowing a journal entry again when it comes back through a spreadsheet, changed or not.

An imported entry's key comes from its first row, and from how many rows like it came before, so it
is the same on another computer.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from datetime import date
from difflib import SequenceMatcher
from functools import cache, cached_property
from hashlib import sha256
from typing import Any

from app.study.mistakes.journal import Entry
from app.study.mistakes.problem_names import Names, folded
from app.study.transfer.journal_columns import HEADINGS
from db import transfer
from db.models import JournalEntry
from db.store import Store

DETAILS = tuple(field for field in HEADINGS if field not in ("day", "exercise"))
# Starts the id of a later version that holds a row just as the sheet gave it.
FROM_SHEET = "sheet-"
ALIKE = 0.75
MOST_COMPARED, LONGEST_COMPARED = 20, 500


@dataclass(eq=False)
class StoredEntry:
    # Oldest first.
    versions: list[dict[str, Any]]

    @cached_property
    def entry(self) -> Entry:
        return _as_entry(self.versions[-1])

    @property
    def is_deleted(self) -> bool:
        return bool(self.versions[-1]["deleted"])

    @cached_property
    def last_row(self) -> Entry | None:
        """What the sheet last said. None for an entry that was only ever typed."""
        return next(map(_as_entry, filter(_is_row, reversed(self.versions))), None)

    @property
    def typed_details(self) -> list[tuple[str, ...]]:
        return [details(_as_entry(version)) for version in self.versions if not _is_row(version)]

    @property
    def imported_at(self) -> str:
        return str(self.versions[0]["at"])


class RowMatcher:
    """Pairs rows with entries, the surest pairs first. An entry serves one row at most."""

    def __init__(self, store: Store, rows: list[Entry], names: Names) -> None:
        self._rows, self._names, self._today = rows, names, store.today
        self._problem = cache(lambda name: folded(names.find(name) or name))
        versions = defaultdict(list)
        for record in transfer.records(store, JournalEntry):
            versions[record["key"]].append(record)
        self._keys = set(versions)
        self._stored = [StoredEntry(found) for found in versions.values()]
        # By the row's place.
        self.matches: dict[int, StoredEntry] = {}
        self._taken: set[StoredEntry] = set()
        self._match_unchanged()
        self._match_by_date_and_problem()
        self._match_corrected()

    def new_rows(self) -> Iterator[Entry]:
        """The rows that no entry answers to, each with its key."""
        seen = Counter[str]()
        for _, row in self._unmatched():
            contents = _contents(vars(row), self._names)
            seen[contents] += 1
            while (key := _row_key(seen[contents], contents)) in self._keys:
                seen[contents] += 1
            yield replace(row, key=key)

    def _match_unchanged(self) -> None:
        def whole(entry: Entry) -> Hashable:
            return entry.day, self._problem(entry.exercise), details(entry)

        self._pair(whole, lambda stored: map(whole, map(_as_entry, stored.versions)))

    def _match_by_date_and_problem(self) -> None:
        def solve(entry: Entry) -> Hashable:
            return entry.day, self._problem(entry.exercise)

        # A typed entry that was deleted must not swallow a row about the same solve.
        self._pair(
            solve,
            lambda stored: [solve(stored.entry)] * bool(stored.last_row or not stored.is_deleted),
            lambda *_: True,
        )

    def _match_corrected(self) -> None:
        """A row that had no date, or whose date or name has been put right."""
        imported = Counter(stored.imported_at for stored in self._stored if stored.last_row)
        back = Counter(stored.imported_at for stored in self._taken if stored.last_row)

        def is_same_sheet(stored: StoredEntry) -> bool:
            return 2 * back[stored.imported_at] >= imported[stored.imported_at]

        def undated(stored: StoredEntry, row: Entry) -> bool:
            old = details(stored.last_row or stored.entry)
            is_alike = all(map(is_corrected, old, details(row), strict=True))
            is_todays = not row.day and stored.entry.day == self._today
            return (is_alike or is_todays or is_same_sheet(stored)) and (
                is_todays or self._had_no_date(stored)
            )

        def respelt(stored: StoredEntry, row: Entry) -> bool:
            names = self._problem(stored.entry.exercise), self._problem(row.exercise)
            return is_same_sheet(stored) and _likeness(*names) >= ALIKE

        def pair(by: Callable[[Entry], Hashable], fits: Fits | None) -> None:
            self._pair(by, lambda stored: [by(stored.last_row)] if stored.last_row else [], fits)

        def problem_and_details(entry: Entry) -> Hashable:
            return self._problem(entry.exercise), details(entry)

        # Twins without a date may be many, so the exact ones are paired with no comparing.
        self._pair(
            problem_and_details,
            lambda s: map(problem_and_details, map(_as_entry, s.versions * self._had_no_date(s))),
        )
        pair(lambda entry: self._problem(entry.exercise), undated)
        pair(problem_and_details, lambda stored, _: is_same_sheet(stored))
        pair(lambda entry: (entry.day, details(entry)), respelt)

    def _pair(
        self,
        of_row: Callable[[Entry], Hashable],
        of_stored: Callable[[StoredEntry], Iterable[Hashable]],
        fits: Fits | None = None,
    ) -> None:
        """Among those with the same mark, a row takes the first, or else the likest that fits."""
        if len(self.matches) == len(self._rows):
            return
        marked: dict[Hashable, list[StoredEntry]] = defaultdict(list)
        for stored in reversed(self._stored):
            for mark in () if stored in self._taken else set(of_stored(stored)):
                marked[mark].append(stored)
        pairs = []
        for place, row in self._unmatched():
            found = marked.get(of_row(row), [])
            while found and found[-1] in self._taken:
                found.pop()
            if fits and len(found) <= MOST_COMPARED:
                fitting = [stored for stored in reversed(found) if fits(stored, row)]
                pairs += [(place, stored) for stored in fitting]
            elif found and (not fits or fits(found[-1], row)):
                self._take(place, found[-1])
        rivals = Counter(one for pair in pairs for one in pair)

        def unlikeness(pair: tuple[int, StoredEntry]) -> float:
            if rivals[pair[0]] == rivals[pair[1]] == 1:
                return 0
            texts = (" ".join(details(entry)) for entry in (self._rows[pair[0]], pair[1].entry))
            return -_likeness(*texts)

        for place, stored in sorted(pairs, key=unlikeness):
            if place not in self.matches and stored not in self._taken:
                self._take(place, stored)

    def _take(self, place: int, stored: StoredEntry) -> None:
        self.matches[place] = stored
        self._taken.add(stored)

    def _unmatched(self) -> Iterator[tuple[int, Entry]]:
        return ((place, row) for place, row in enumerate(self._rows) if place not in self.matches)

    @cached_property
    def _undated_keys(self) -> set[str]:
        """Only its key shows that an entry's row had no date."""
        seen, keys = Counter[str](), set()
        for stored in self._stored:
            first = stored.versions[0] | {"day": None}
            # The key may have been made before the problem was one of ours.
            for contents in {_contents(first, self._names), _contents(first, None)}:
                seen[contents] += 1
                keys.add(_row_key(seen[contents], contents))
        return keys

    def _had_no_date(self, stored: StoredEntry) -> bool:
        first = stored.versions[0]
        return first["key"] in self._undated_keys and first["day"] == stored.versions[-1]["day"]


type Fits = Callable[[StoredEntry, Entry], bool]


def details(entry: Entry) -> tuple[str, ...]:
    values = (getattr(entry, field) for field in DETAILS)
    return tuple("" if value is None else " ".join(str(value).split()) for value in values)


def is_corrected(old: str, new: str) -> bool:
    """Whether `new` is `old` with something added, or a few letters changed."""
    return old in new or _likeness(old, new) >= ALIKE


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


def _contents(fields: dict[str, object], names: Names | None) -> str:
    name = str(fields["exercise"])
    fields = fields | {"exercise": folded((names and names.find(name)) or name)}
    return "\x1f".join(" ".join(str(fields[name]).split()) for name in HEADINGS)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one[:LONGEST_COMPARED], other[:LONGEST_COMPARED], False).ratio()


def _is_row(version: dict[str, Any]) -> bool:
    return bool(version["id"] == version["key"] or version["id"].startswith(FROM_SHEET))


def _as_entry(version: dict[str, Any]) -> Entry:
    values = {field.name: version[field.name] for field in fields(Entry)}
    values["day"] = date.fromisoformat(version["day"])
    return Entry(**values)
