"""Edits of one item that were made on two computers, neither knowing of the other."""

from collections.abc import Collection
from dataclasses import make_dataclass
from hashlib import sha256
from typing import Any

from db import transfer
from db.edits import merge_edit
from db.models import DayNote, Flashcard, JournalEntry, Run, Version
from db.store import Store

# The columns that are edited one by one. A table's other columns only make sense together.
SEPARATE: dict[type[Version], tuple[str, ...]] = {
    JournalEntry: (
        "approach",
        "brute_force_first",
        "complexity",
        "complexity_reason",
        "space",
        "code",
        "difficulty",
        "topic",
        "note",
    ),
    Run: ("title", "hypothesis", "conclusion"),
    DayNote: ("text",),
    Flashcard: ("question", "answer"),
}
PROSE = ("text", "question", "answer")
BOOKKEEPING = ("id", "stamp", "at", "current", "search")


def combine(store: Store, model: type[Version], theirs: Collection[str], after_rowid: int) -> None:
    """Where the newest version would hide the other side's edit, add a version that has both.

    `theirs` has the id of every row of the other history. Both computers make the same version.
    """
    for versions in transfer.versions_of_shared_keys(store, model, after_rowid):
        here = [row for was_here, row in versions if was_here]
        there = [row for _, row in versions if row["id"] in theirs]
        common = [row for row in here if row["id"] in theirs]
        if here[-1] in common or there[-1] in common:
            continue
        older, newer = sorted((here[-1], there[-1]), key=lambda row: (row["stamp"], row["id"]))
        if not (older["deleted"] or newer["deleted"]):
            both = _combined(model, common[-1] if common else None, older, newer)
            if both != newer:
                name = sha256(f"{older['id']} {newer['id']}".encode()).hexdigest()[:32]
                both |= {"id": name, "stamp": newer["stamp"] + 1}
                if "search" in both:
                    both["search"] = f"{newer['search']}\n{older['search']}"
                transfer.insert_new(store, model, [tuple(both.values())])


def _combined(
    model: type[Version],
    common: dict[str, Any] | None,
    older: dict[str, Any],
    newer: dict[str, Any],
) -> dict[str, Any]:
    separate = SEPARATE[model]
    together = [name for name in newer if name not in (*separate, *BOOKKEEPING)]
    parts = make_dataclass("Parts", [*separate, "together"])

    def split(row: dict[str, Any]) -> Any:
        return parts(*(row[name] for name in separate), {name: row[name] for name in together})

    if common is None:  # each side began it, as happens with a day's note
        common = older | {name: "" for name in separate if isinstance(older[name], str)}
    both = merge_edit(split(common), split(newer), split(older), prose=PROSE)
    merged: dict[str, Any] = vars(both)
    rest: dict[str, Any] = merged.pop("together")
    return newer | rest | merged
