"""What is due for review, in which form, and how much of it fits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from app.study.context import Study
from db.queries.reviews import DueCard, due_cards
from db.states import Origin

Form = Literal["spot", "question", "solve", "self"]
# There is nothing to pick out in a failure that has no name.
UNNAMED = "other"
ENDLESS = "never-ends"
TOO_SLOW = "too-slow"
SHORT_REVIEW_MINUTES = 1
SELF_RATED_MINUTES = 10
# Solving something again is quicker than solving it first.
SECOND_TIME = 0.6


@dataclass(frozen=True)
class Review:
    form: Form
    exercise: str
    # The cards it serves; "" is the one that brings a solved exercise back.
    mistakes: tuple[str, ...]
    minutes: int


def reviews(study: Study, due: list[DueCard]) -> Iterator[Review]:
    """Keep the order of `due`, and let one solve or question serve all of an exercise's cards."""
    by_exercise = defaultdict(list)
    for card in due:
        by_exercise[card.exercise].append(card)
    for name, cards in by_exercise.items():
        codes = tuple(card.mistake for card in cards)
        exercise = study.catalog.find_exercise(name)
        if cards[0].origin == Origin.QUESTION:
            yield Review("question", name, codes, SHORT_REVIEW_MINUTES)
        elif exercise is None:
            yield Review("self", name, codes, _at_most_a_third(study, SELF_RATED_MINUTES))
        elif all(map(_can_be_spotted, cards)):
            yield from (Review("spot", name, (code,), SHORT_REVIEW_MINUTES) for code in codes)
        else:
            minutes = _at_most_a_third(study, round(exercise.minutes * SECOND_TIME))
            yield Review("solve", name, codes, minutes)


def all_due(study: Study) -> Iterator[Review]:
    return reviews(study, due_cards(study.db, study.today))


def fitting(queue: Iterable[Review], minutes: float) -> tuple[Review, ...]:
    chosen = []
    for review in queue:
        if minutes < SHORT_REVIEW_MINUTES:
            break
        if review.minutes <= minutes:
            chosen.append(review)
            minutes -= review.minutes
    return tuple(chosen)


def _can_be_spotted(card: DueCard) -> bool:
    has_code = card.origin in (Origin.GRADER, Origin.LEARNER)
    return has_code and not card.spotted and card.mistake not in (UNNAMED, ENDLESS)


def _at_most_a_third(study: Study, minutes: int) -> int:
    """On a small budget a long review would otherwise never get its turn."""
    return max(1, min(minutes, study.settings.budget_minutes // 3))
