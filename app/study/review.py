"""Rating a review: the proposal, the learner's change of mind, and undoing either."""

import random
import re
from dataclasses import dataclass
from datetime import date

from app.study import aids, credit, mistakes, schedule
from app.study.catalog import finding, vocabulary
from app.study.context import Study
from app.study.mistakes import Evidence
from app.study.queue import UNNAMED, Review
from app.study.schedule import AGAIN, EASY, GOOD, HARD
from db.models import Attempt, Card, CardEvent
from db.store import Store
from drills.harness.verdict import Finding

CHOICES = 4
# Each of these could fairly be said of any failure, or of a failure named by its partner.
ALWAYS_ARGUABLE = {UNNAMED, "wrong-approach", "misread", "too-slow"}
OVERLAPPING = (
    {"off-by-one", "dropped-last"},
    {"unsorted", "sort-key"},
    {"global-sum", "global-max"},
    {"large-eps", "clipped-input", "eps-in-denominator"},
    {"log-of-softmax", "no-log-guard"},
)
# A choice that the input itself rules out would give the answer away, so it is a last resort.
NEEDS_IN_INPUT = {
    "empty-input": r"\[\]",
    "single-element": r"\[(-?\d+|\[[^][]*\])\]",
    "negatives": "-",
    "zero-value": r"\b0\b|\[(-?\d+), \1\]",
    "duplicates": r"(\b\d+\b).*\b\1\b",
    "wrong-return": "^$",
}
# Shares of the time allowed.
BRISK, SLOW = 0.35, 2.0


@dataclass(frozen=True)
class Rated:
    """`rating` is None for a review that was dismissed as a slip."""

    rating: int | None
    events: tuple[str, ...]
    cleared: tuple[str, ...] = ()
    due: date | None = None
    # It was solved, but with help.
    aided: bool = False


@dataclass(frozen=True)
class Lineup:
    """The learner's own failing code, and four things that might be wrong with it."""

    evidence: Evidence
    choices: tuple[Finding, ...]
    culprit: Finding


def lineup(study: Study, review: Review) -> Lineup:
    exercise, code = study.catalog.exercise(review.exercise), review.mistakes[0]
    evidence = mistakes.evidence(study, exercise.id, code)
    # A second fault that the code really has would make a second right answer.
    also_found = evidence.verdict.findings if evidence.verdict else ()
    culprit = next((found for found in also_found if found.code == code), finding(exercise, code))
    true = {code, *ALWAYS_ARGUABLE, *(found.code for found in also_found)}
    true.update(*(group for group in OVERLAPPING if code in group))
    own = list({wrong.mistake for wrong in exercise.known_wrong})
    shared = [other for other in vocabulary(exercise.kind) if other not in own]
    case = evidence.verdict.example if evidence.verdict else None
    shown = " ".join(value for _, value in case.arguments) if case else ""
    others = [c for c in _shuffled(own) + _shuffled(shared) if c not in true]
    others = sorted(others, key=lambda c: not re.search(NEEDS_IN_INPUT.get(c, ""), shown))[
        : CHOICES - 1
    ]
    choices = tuple(
        culprit if c == code else finding(exercise, c) for c in _shuffled([code, *others])
    )
    return Lineup(evidence, choices, culprit)


def propose(study: Study, review: Review, succeeded: bool, seconds: float) -> int:
    """Suggest a rating from the verdict, the help that was used and the time taken."""
    if not succeeded:
        return AGAIN
    share = seconds / 60 / review.minutes
    if review.form != "solve":
        return HARD if share > SLOW else GOOD
    with study.reading() as store:
        slips = store.find(Attempt, exercise=review.exercise, day=store.today, having="mistake")
        aided = aids.was_aided(store, review.exercise)
    if any(attempt.mistake in review.mistakes for attempt in slips):
        return AGAIN
    return HARD if slips or aided or share > SLOW else EASY if share < BRISK else GOOD


def rate(
    study: Study, review: Review, rating: int, *, succeeded: bool, instead_of: Rated | None = None
) -> Rated:
    """No rating clears a mistake unless the review `succeeded` unaided."""
    with study.writing() as store:
        _undo(store, instead_of)
        solved = succeeded and review.form != "spot"
        unaided = solved and not aids.was_aided(store, review.exercise)
        cards = _cards(store, review, everything=unaided and rating > AGAIN)
        # A mistake that was made again just now is already due tomorrow.
        earlier = [card for card in cards if not credit.is_fresh(store, card)]
        cards, rated = (earlier, rating) if earlier else (cards, AGAIN)
        events = credit.rate_cards(
            store, cards, rated, form=review.form, unaided=unaided, minutes=review.minutes
        )
        cleared = tuple(card.title for card, e in zip(cards, events, strict=True) if e.clears)
        still_open = store.find(Card, exercise=review.exercise, state="open")
        watched = [c for c in still_open if review.form != "spot" or c.mistake in review.mistakes]
        due = min((card.due for card in watched), default=None)
    return Rated(rated, tuple(event.id for event in events), cleared, due, solved and not unaided)


def dismiss(study: Study, review: Review, instead_of: Rated | None = None) -> Rated:
    """Call the review's mistakes slips. They stay in the book, and no longer come back."""
    codes = [code for code in review.mistakes if code] or [""]
    with study.writing() as store:
        _undo(store, instead_of)
        events = [
            schedule.log(store, CardEvent(exercise=review.exercise, mistake=code, kind="dismiss"))
            for code in codes
        ]
    return Rated(None, tuple(event.id for event in events))


def undo(study: Study, rated: Rated) -> None:
    with study.writing() as store:
        _undo(store, rated)


def _undo(store: Store, rated: Rated | None) -> None:
    for event in store.find(CardEvent, id=rated.events if rated else ()):
        schedule.undo(store, event)


def _cards(store: Store, review: Review, everything: bool) -> list[Card]:
    """An unaided success speaks for every open mistake, due or not."""
    cards = credit.open_mistakes(store, review.exercise)
    cards = [card for card in cards if everything or card.mistake in review.mistakes]
    if review.form == "solve" or "" in review.mistakes:
        cards.append(credit.refresher(store, review.exercise))
    return cards


def _shuffled(items: list[str]) -> list[str]:
    return random.sample(items, len(items))
