"""Cards: what the review log adds up to. The same step serves a new event and a full replay."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from types import SimpleNamespace
from typing import Any

import fsrs

from db.encoding import searchable
from db.models import Card, CardEvent
from db.states import CardEventKind, CardState
from db.store import Store

AGAIN, HARD, GOOD, EASY = 1, 2, 3, 4
RATINGS = {AGAIN: "Again", HARD: "Hard", GOOD: "Good", EASY: "Easy"}
FIRST_GAP = timedelta(days=1)
# Reviews of these forms lead to a solve. Older histories hold "spot".
BEFORE_A_SOLVE = ("mend", "spot")
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def log(store: Store, event: CardEvent) -> CardEvent:
    store.add(event)
    card = store.card(event.exercise, event.mistake) or _blank(event)
    _apply(card, event)
    card.search = _words(card)
    store.put(card)
    return event


def undo(store: Store, event: CardEvent) -> None:
    store.add(
        CardEvent(
            exercise=event.exercise, mistake=event.mistake, kind=CardEventKind.UNDO, cause=event.id
        )
    )
    rebuild(store, event.exercise, event.mistake)


def standing(events: list[CardEvent]) -> list[CardEvent]:
    """Leave out undos and what they undid."""
    undone = {event.cause for event in events if event.kind == CardEventKind.UNDO}
    return [
        event for event in events if event.kind != CardEventKind.UNDO and event.id not in undone
    ]


def rebuild(store: Store, exercise: str, mistake: str) -> None:
    if stale := store.card(exercise, mistake):
        store.drop(stale)
    if card := replayed(store.find(CardEvent, exercise=exercise, mistake=mistake)):
        store.put(card)


def replayed(events: list[CardEvent]) -> Card | None:
    """Return the card that all the events of one card add up to, if they make one."""
    events = standing(sorted(events, key=lambda event: (event.stamp, event.id)))
    if not any(event.kind == CardEventKind.MADE or not event.mistake for event in events):
        return None
    # A plain stand-in, since a model tracks each of the thousands of changes made here.
    card: Any = SimpleNamespace(**_blank(events[0]).model_dump(exclude={"search"}))
    for event in events:
        _apply(card, event)
    return Card(**vars(card), search=_words(card))


def _words(card: Card) -> str:
    return searchable(card.exercise, card.mistake, card.title, card.note)


def _blank(event: CardEvent) -> Card:
    return Card(exercise=event.exercise, mistake=event.mistake, day=event.day, due=event.day)


def _apply(card: Card, event: CardEvent) -> None:
    match event.kind:
        case CardEventKind.MADE:
            # Making a mistake five times in one sitting is one lapse of memory, not five.
            if not card.count or card.day != event.day:
                _rate(card, AGAIN, event.day)
            card.due = event.day + FIRST_GAP
            card.count += 1
            card.day, card.stamp, card.title = event.day, event.stamp, event.text
            card.origin, card.cause = event.form, event.cause
            card.state, card.spotted = CardState.OPEN, False
        case CardEventKind.REVIEW:
            _rate(card, event.rating, event.day)
            mended = event.form in BEFORE_A_SOLVE and event.rating > AGAIN
            # A solved exercise is mended and solved by turns.
            card.spotted = mended or (card.spotted and bool(card.mistake))
            # After a merge, the mistake may have been made again where this review could not see.
            if event.clears and event.text == card.cause:
                card.state = CardState.CLEARED
        case CardEventKind.DISMISS:
            card.state = CardState.DISMISSED
        case CardEventKind.REOPEN:
            card.state, card.due = CardState.OPEN, event.day
        case CardEventKind.NOTE:
            card.note = event.text


def _rate(card: Card, rating: int, day: date) -> None:
    noon = _noon(day)
    memory = fsrs.Card(card_id=0, due=noon)
    if card.reviewed:
        memory.state, memory.step = fsrs.State.Review, None
        memory.stability, memory.difficulty = card.stability, card.difficulty
        memory.last_review = _noon(min(card.reviewed, day))  # the clock may have jumped back
    memory, _ = SCHEDULER.review_card(memory, fsrs.Rating(rating), noon)
    card.stability, card.difficulty = memory.stability, memory.difficulty
    card.reviewed, card.due = day, memory.due.date()


@cache
def _noon(day: date) -> datetime:
    """FSRS floors elapsed days, so every review happens at the same hour of its study day."""
    return datetime.combine(day, time(12), UTC)
