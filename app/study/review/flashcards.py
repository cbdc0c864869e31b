"""Question-and-answer cards: the learner's own, and those that a refuted claim leaves behind."""

from dataclasses import dataclass, field, replace
from datetime import date

from app.study.context import Study
from app.study.review import schedule
from app.study.text import tidy
from db.edits import merge_edit
from db.encoding import searchable
from db.models import Card, CardEvent, Flashcard
from db.queries.reviews import FLASHCARD
from db.states import CardEventKind, CardState, FlashcardKind
from db.store import Store
from drills.core.errors import Refused

PROSE = ("question", "answer")
REFERENCE_LENGTH, SHORTEST_REFERENCE = 8, 4


@dataclass(frozen=True)
class Sides:
    """A flashcard as it is shown and edited."""

    question: str = ""
    answer: str = ""
    # The lesson, mistake, problem or run that it came from, in words.
    about: str = ""
    kind: FlashcardKind = FlashcardKind.OWN
    # Of a claim, the attempt that was measured. Of a prediction, its choices, the true one first.
    grounds: tuple[str, ...] = ()
    # Both are empty until it is saved.
    key: str = ""
    day: date | None = None
    # When it comes back. None if it lacks a side, or was dismissed.
    due: date | None = field(default=None, compare=False)

    @property
    def reference(self) -> str:
        return self.key[:REFERENCE_LENGTH]

    @property
    def is_whole(self) -> bool:
        return bool(self.question.strip() and self.answer.strip())


def require_whole(sides: Sides) -> None:
    if not sides.is_whole:
        raise Refused(f"A card needs {'an answer' if sides.question.strip() else 'a question'}.")


def save(study: Study, sides: Sides, opened: Sides | None = None) -> Sides:
    """Append a new card, or a new version of one that has a key. Half a card is kept, unscheduled.

    `opened` is what the edit started from, so that another window's changes since then stay.
    """
    sides = _tidied(sides)
    with study.writing() as store:
        old = store.first(Flashcard, key=sides.key) if sides.key else None
        if old and opened:
            sides = merge_edit(_tidied(opened), sides, _from_row(old), prose=PROSE)
        row = put(store, replace(sides, day=old.day if old else None), old.created if old else 0)
        card = store.card(FLASHCARD + row.key, "")
        if card and card.state == CardState.DISMISSED:
            reopened = CardEvent(exercise=card.exercise, mistake="", kind=CardEventKind.REOPEN)
            schedule.log(store, reopened)
        return _from_row(row, card)


def put(store: Store, sides: Sides, created: int = 0) -> Flashcard:
    row = Flashcard(
        question=sides.question,
        answer=sides.answer,
        about=sides.about,
        kind=sides.kind,
        grounds=list(sides.grounds),
        search=searchable(sides.question, sides.answer, sides.about),
        created=created,
        day=sides.day or store.today,
    )
    row.key = sides.key or row.key
    return store.add(row)


def delete(study: Study, sides: Sides) -> None:
    with study.writing() as store:
        for row in store.find(Flashcard, key=sides.key):
            store.revise(row, deleted=True)


def find(
    study: Study,
    query: str = "",
    *,
    limit: int | None = None,
    since: date | None = None,
    until: date | None = None,
) -> list[Sides]:
    """Newest first."""
    search = tidy(query, "search")
    with study.reading() as store:
        rows = store.find(Flashcard, search=search, since=since, until=until, limit=limit)
        wanted = [FLASHCARD + row.key for row in rows] if limit and limit < 1000 else None
        cards = {card.exercise: card for card in store.find(Card, exercise=wanted, mistake="")}
    return [_from_row(row, cards.get(FLASHCARD + row.key)) for row in rows]


def named(study: Study, reference: str) -> Sides:
    """Return the card whose key starts with `reference`, which may be a review's name for it."""
    typed = reference.removeprefix(FLASHCARD).strip().lstrip("#").casefold()
    sql = "SELECT key FROM flashcard WHERE key BETWEEN :start AND :start || '~' AND current LIMIT 2"
    keys = study.db.rows(sql, start=tidy(typed, "id")) if len(typed) >= SHORTEST_REFERENCE else []
    if len(keys) > 1:
        raise Refused(f"More than one card starts with {typed}. Type more of it.")
    with study.reading() as store:
        if not (row := store.first(Flashcard, key=[key for (key,) in keys])):
            raise Refused(f'There is no card "{typed[:40]}". `dailygrad card` lists them.')
        return _from_row(row, store.card(FLASHCARD + row.key, ""))


def _tidied(sides: Sides) -> Sides:
    return replace(
        sides,
        question=tidy(sides.question, "question"),
        answer=tidy(sides.answer, "answer"),
        about=" ".join(tidy(sides.about, "subject").split()),
    )


def _from_row(row: Flashcard, card: Card | None = None) -> Sides:
    sides = Sides(
        row.question, row.answer, row.about, row.kind, tuple(row.grounds), row.key, row.day
    )
    if not sides.is_whole or (card and card.state != CardState.OPEN):
        return sides
    return replace(sides, due=card.due if card else row.day + schedule.FIRST_GAP)
