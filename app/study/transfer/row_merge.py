"""Adding the rows of another history to this one, and then what is derived from them."""

from collections.abc import Iterable, Iterator

from app.study.review import schedule
from app.study.transfer.progress_meter import Progress, silent, tracked
from db import crossed_edits, transfer
from db.models import CardEvent, Event, Version
from db.store import Store


class RowMerge:
    def __init__(self, store: Store) -> None:
        self.store = store
        # New rows by table, leaving out the tables that gained none.
        self.added: dict[str, int] = {}
        self._last_event = transfer.last_rowid(store, CardEvent)

    def add(self, model: type[Event], rows: Iterable[transfer.Stored]) -> None:
        before = transfer.last_rowid(self.store, model)
        ids = set[str]()
        if model in crossed_edits.SEPARATE:
            rows = _noting_ids(rows, ids)
        if count := transfer.insert_new(self.store, model, rows):
            self.added[transfer.table_name(model)] = count
            if issubclass(model, Version):
                if ids:
                    crossed_edits.combine(self.store, model, ids, before)
                transfer.settle_versions(self.store, model, before)

    def schedule_reviews(self, progress: Progress = silent) -> None:
        keys = transfer.drop_cards_with_events(self.store, self._last_event)
        cards = [
            schedule.replayed(transfer.events_of_card(self.store, key))
            for key in tracked(keys, len(keys), "Scheduling reviews", progress)
        ]
        for card in filter(None, cards):
            self.store.put(card)


def _noting_ids(rows: Iterable[transfer.Stored], ids: set[str]) -> Iterator[transfer.Stored]:
    for row in rows:
        ids.add(row[0])
        yield row
