"""Create the tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Boolean, Date, Float, Integer, String, Text

revision = "0001"
down_revision = None

Columns = dict[str, type[sa.types.TypeEngine[Any]]]

EVENT: Columns = {"id": String, "stamp": Integer, "at": String, "day": Date}
VERSION: Columns = EVENT | {
    "key": String,
    "created": Integer,
    "deleted": Boolean,
    "current": Boolean,
}
TABLES: dict[str, Columns] = {
    "attempt": EVENT
    | {
        "exercise": String,
        "status": String,
        "mistake": String,
        "first_try": Boolean,
        "aided": Boolean,
        "from_blank": Boolean,
        "seed": Integer,
        "source": String,
        "verdict": Text,
    },
    "measured": EVENT | {"attempt": String, "growth": String, "measurement": Text},
    "aid": EVENT | {"exercise": String, "kind": String},
    "answer": EVENT
    | {
        "question": String,
        "step": String,
        "seed": Integer,
        "prompt": String,
        "typed": String,
        "expected": String,
        "working": String,
        "right": Boolean,
        "mistake": String,
    },
    "stint": EVENT | {"step": String, "kind": String, "seconds": Float},
    "draft": EVENT | {"exercise": String, "why": String, "source": String},
    "card_event": EVENT
    | {
        "exercise": String,
        "mistake": String,
        "kind": String,
        "form": String,
        "cause": String,
        "rating": Integer,
        "clears": Boolean,
        "minutes": Integer,
        "text": String,
    },
    "step_mark": VERSION | {"state": String, "kind": String, "pace": Float},
    "bookmark": VERSION | {"plan_day": String, "file": String},
    "journal_entry": VERSION
    | {
        "exercise": String,
        "approach": String,
        "brute_force_first": Boolean,
        "complexity": String,
        "complexity_reason": String,
        "reason": String,
        "note": String,
        "attempt": String,
        "search": String,
    },
    "run": VERSION
    | {
        "experiment": String,
        "title": String,
        "hypothesis": String,
        "conclusion": String,
        "search": String,
        "settings": Text,
        "predictions": Text,
        "table": Text,
    },
    "kept_input": VERSION | {"exercise": String, "text": String},
    "card": {
        "exercise": String,
        "mistake": String,
        "title": String,
        "note": String,
        "state": String,
        "count": Integer,
        "origin": String,
        "cause": String,
        "spotted": Boolean,
        "day": Date,
        "stamp": Integer,
        "due": Date,
        "reviewed": Date,
        "stability": Float,
        "difficulty": Float,
        "search": String,
    },
}
NULLABLE = [
    "card.difficulty",
    "card.reviewed",
    "card.stability",
    "journal_entry.brute_force_first",
    "step_mark.pace",
]
INDEXED = {
    "attempt": ["day", "stamp"],
    "measured": ["day", "stamp"],
    "aid": ["day", "exercise", "stamp"],
    "answer": ["day", "stamp", "step"],
    "stint": ["day", "stamp", "step"],
    "draft": ["day", "exercise", "stamp"],
    "card_event": ["cause", "day", "stamp"],
    "step_mark": ["day", "key", "stamp"],
    "bookmark": ["day", "key", "stamp"],
    "journal_entry": ["day", "exercise", "key", "stamp"],
    "run": ["day", "experiment", "key", "stamp"],
    "kept_input": ["day", "exercise", "key", "stamp"],
    "card": ["day", "due", "stamp"],
}
COMPOUND_INDEXES = {
    "ix_answer_history": ("answer", ["question", "right", "day"]),
    "ix_attempt_first_tries": ("attempt", ["first_try", "day", "status", "exercise"]),
    "ix_attempt_history": ("attempt", ["exercise", "status", "stamp"]),
    "ix_card_event_card": ("card_event", ["exercise", "mistake", "kind", "stamp"]),
    "ix_card_event_kind": ("card_event", ["kind", "day", "mistake", "exercise"]),
    "ix_journal_entry_listed": ("journal_entry", ["current", "day", "created"]),
    "ix_measured_latest": ("measured", ["attempt", "stamp", "growth"]),
    "ix_run_listed": ("run", ["current", "day", "created"]),
}


def upgrade() -> None:
    for table, columns in TABLES.items():
        op.create_table(
            table,
            *(
                sa.Column(name, kind, nullable=f"{table}.{name}" in NULLABLE)
                for name, kind in columns.items()
            ),
            sa.PrimaryKeyConstraint(*(["exercise", "mistake"] if table == "card" else ["id"])),
        )
        for name in INDEXED[table]:
            op.create_index(f"ix_{table}_{name}", table, [name])
    for index, (table, names) in COMPOUND_INDEXES.items():
        op.create_index(index, table, names)
