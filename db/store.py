"""Reading and writing rows inside one transaction."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, func, select, tuple_, update
from sqlmodel import Session, SQLModel, col

from db.encoding import searchable
from db.models import Card, Event, JournalEntry, Version, new_id


class Store:
    def __init__(self, session: Session, now: datetime, today: date) -> None:
        self.session = session
        self.now = now
        self.today = today

    def add[AnyEvent: Event](self, row: AnyEvent) -> AnyEvent:
        """Append a row. A Version takes over from the one with the same key."""
        model = type(row)
        row.stamp = self.next_stamp(model)
        row.at = row.at or self.now.isoformat(timespec="seconds")
        row.day = row.day or self.today
        if isinstance(row, Version):
            same_key = col(type(row).key) == row.key
            self.session.execute(update(model).where(same_key).values(current=False))
            row.created = row.created or row.stamp
            row.current = not row.deleted
        self.session.add(row)
        return row

    def next_stamp(self, model: type[Event]) -> int:
        last = self.session.scalar(select(func.max(model.stamp))) or 0
        return max(int(self.now.timestamp() * 1e6), last + 1)

    def revise[AnyVersion: Version](self, row: AnyVersion, **changes: Any) -> AnyVersion:
        """Append a changed copy, which keeps the original's date."""
        fields = {name: getattr(row, name) for name in type(row).model_fields}
        fields.update(changes, id=new_id())
        return self.add(type(row)(**fields))

    def card(self, exercise: str, mistake: str) -> Card | None:
        return self.session.get(Card, (exercise, mistake))

    def put(self, card: Card) -> None:
        self.session.add(card)

    def drop(self, card: Card) -> None:
        self.session.delete(card)
        self.session.flush()

    def find[Row: SQLModel](
        self,
        model: type[Row],
        *,
        limit: int | None = None,
        offset: int = 0,
        oldest_first: bool = False,
        **filters: Any,
    ) -> list[Row]:
        """Return matching rows, newest first; of a Version table, only the current ones.

        A filter is `column=value`, `column=[any, of, these]`, `search="all these words"`,
        `since=day` or `until=day` (both inclusive), `after=stamp`, or `having="column"` for a
        column that is not empty. A filter set to None is left out.
        """
        names = ("day", "created") if issubclass(model, Version) else ("stamp",)
        order = [getattr(model, name) for name in names]
        query = select(model).where(*_conditions(model, filters)).limit(limit).offset(offset)
        query = query.order_by(*(order if oldest_first else (key.desc() for key in order)))
        return list(self.session.scalars(query))

    def first[Row: SQLModel](self, model: type[Row], **filters: Any) -> Row | None:
        return next(iter(self.find(model, limit=1, **filters)), None)

    def count(self, model: type[SQLModel], **filters: Any) -> int:
        query = select(func.count()).select_from(model).where(*_conditions(model, filters))
        return self.session.scalar(query) or 0


def _conditions(model: Any, filters: dict[str, Any]) -> list[ColumnElement[bool]]:
    if issubclass(model, Version):
        filters = {"current": True} | filters
    conditions = []
    for name, value in filters.items():
        if value is None:
            continue
        if name == "search":
            conditions += [_mentions(model, word) for word in set(searchable(value).split())]
        elif name == "since":
            conditions.append(model.day >= value)
        elif name == "until":
            conditions.append(model.day <= value)
        elif name == "after":
            conditions.append(model.stamp > value)
        elif name == "having":
            conditions.append(getattr(model, value) != "")
        elif isinstance(value, Collection) and not isinstance(value, str):
            conditions.append(getattr(model, name).in_(value))
        else:
            conditions.append(getattr(model, name) == value)
    return conditions


def _mentions(model: Any, word: str) -> ColumnElement[bool]:
    """A mistake is also found by what the journal says of it."""
    found = func.instr(model.search, word) > 0
    if model is not Card:
        return found
    entries = select(col(JournalEntry.exercise), col(JournalEntry.reason))
    entries = entries.where(*_conditions(JournalEntry, {"search": word}))
    return found | tuple_(col(Card.exercise), col(Card.mistake)).in_(entries)
