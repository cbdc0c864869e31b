"""Add tracked runs, the cells of long runs, a note on each day, cards, and more on each solve."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Boolean, Date, Integer, String, Text

revision = "0002"
down_revision = "0001"

EVENT = {"id": String, "stamp": Integer, "at": String, "day": Date}
VERSION = EVENT | {"key": String, "created": Integer, "deleted": Boolean, "current": Boolean}
TABLES: dict[str, dict[str, Any]] = {
    "run_cells": EVENT | {"packed": Text},
    "day_note": VERSION | {"text": String},
    "flashcard": VERSION
    | dict.fromkeys(("question", "answer", "about", "kind"), String)
    | {"grounds": Text, "search": String},
}


def upgrade() -> None:
    op.add_column("run", sa.Column("cells", String, nullable=False, server_default=""))
    op.add_column("run", sa.Column("outcomes", Text, nullable=False, server_default="{}"))
    op.add_column("run", sa.Column("command", String, nullable=False, server_default=""))
    op.add_column("run", sa.Column("exit_status", Integer))
    for name in ("space", "code", "difficulty", "topic"):
        op.add_column("journal_entry", sa.Column(name, String, nullable=False, server_default=""))
    for table, columns in TABLES.items():
        op.create_table(
            table,
            *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
            sa.PrimaryKeyConstraint("id"),
        )
        for name in sorted(columns.keys() & {"day", "key", "stamp"}):
            op.create_index(f"ix_{table}_{name}", table, [name])
