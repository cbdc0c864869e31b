"""What is due for review, in which form and order, and how much of it fits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Literal, NamedTuple

from app.study.context import Study
from db.queries.reviews import DueCard, due_cards
from db.states import Origin
from drills.core.exercise import is_built_in

Form = Literal["mend", "question", "card", "solve", "self"]
# A failure that has no name cannot be planted in other code, and nor can slowness.
UNNAMED = "other"
ENDLESS = "never-ends"
TOO_SLOW = "too-slow"
MINUTES: dict[Form, int] = {"mend": 2, "question": 1, "card": 1, "self": 10}
# Solving something again is quicker than solving it first.
SECOND_TIME = 0.6
# Kept from the long solves, which would otherwise leave cards waiting for weeks.
MINUTES_FOR_CARDS = 4


class Turn(IntEnum):
    """The order of a day's reviews."""

    SHORT_ON_A_MISTAKE = auto()
    LONG_ON_A_MISTAKE = auto()
    FLASHCARD = auto()
    SOLVED_EXERCISE = auto()


@dataclass(frozen=True)
class Review:
    form: Form
    exercise: str
    # The cards it serves; "" is a flashcard's, or the one that brings a solved exercise back.
    mistakes: tuple[str, ...]
    minutes: int
    # What to call it, where `exercise` would mean nothing to the learner.
    title: str = ""


class DueReview(NamedTuple):
    """A review without its minutes, which take reading its exercise."""

    turn: Turn
    form: Form
    cards: list[DueCard]


def in_order(study: Study, due: list[DueCard]) -> list[DueReview]:
    """Within a turn, the order of `due` is kept."""
    by_exercise = defaultdict(list)
    for card in due:
        by_exercise[card.exercise].append(card)
    found = (one for cards in by_exercise.values() for one in _reviews_of(study, cards))
    return sorted(found, key=lambda one: one.turn)


def all_due(study: Study) -> Iterator[Review]:
    return (_timed(study, one) for one in in_order(study, due_cards(study.db, study.today)))


def fitting(study: Study, queue: list[DueReview], minutes: float) -> tuple[Review, ...]:
    for_cards = min(MINUTES_FOR_CARDS, sum(one.turn is Turn.FLASHCARD for one in queue))
    chosen = []
    for one in queue:
        room = minutes - for_cards * (one.turn is Turn.LONG_ON_A_MISTAKE)
        if room >= (1 if one.form in ("question", "card") else min(2, _longest(study))):
            review = _timed(study, one)
            if review.minutes <= room:
                chosen.append(review)
                minutes -= review.minutes
    return tuple(chosen)


def as_solve(study: Study, exercise: str, mistakes: tuple[str, ...]) -> Review:
    minutes = round(study.catalog.exercise(exercise).minutes * SECOND_TIME)
    return Review("solve", exercise, mistakes, max(1, min(minutes, _longest(study))))


def _reviews_of(study: Study, cards: list[DueCard]) -> Iterable[DueReview]:
    """One solve or question serves all of an exercise's cards, and a mend serves one."""
    first, mistakes = cards[0], [card for card in cards if card.mistake]
    folder = study.catalog.exercise_folders.get(first.exercise)
    short = Turn.SHORT_ON_A_MISTAKE if mistakes else Turn.SOLVED_EXERCISE
    long = Turn.LONG_ON_A_MISTAKE if mistakes else Turn.SOLVED_EXERCISE
    if first.flashcard:
        return [DueReview(Turn.FLASHCARD, "card", cards)]
    if first.origin == Origin.QUESTION:
        return [DueReview(short, "question", cards)]
    if folder is None:
        return [DueReview(long, "self", cards)]
    unmended = [card for card in mistakes or cards if not card.mended]
    if unmended and all(_can_be_mended(card, is_built_in(folder)) for card in unmended):
        return [DueReview(short, "mend", [card]) for card in unmended]
    return [] if first.was_shown else [DueReview(long, "solve", cards)]


def _can_be_mended(card: DueCard, has_known_faults: bool) -> bool:
    has_code = card.origin in (Origin.GRADER, Origin.LEARNER)
    return (has_code or has_known_faults) and card.mistake not in (UNNAMED, ENDLESS, TOO_SLOW)


def _timed(study: Study, due: DueReview) -> Review:
    name, codes = due.cards[0].exercise, tuple(card.mistake for card in due.cards)
    if due.form == "solve" and study.catalog.find_exercise(name):
        return as_solve(study, name, codes)
    form = "self" if due.form == "solve" else due.form
    return Review(form, name, codes, min(MINUTES[form], _longest(study)), due.cards[0].flashcard)


def _longest(study: Study) -> int:
    """On a small budget a long review would otherwise never get its turn beside the short ones."""
    return max(1, study.settings.budget_minutes // 5)
