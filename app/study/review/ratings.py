"""Rating a review: the proposal, the learner's change of mind, and undoing either."""

from dataclasses import dataclass
from datetime import date

from app.study.context import Study
from app.study.review import clearing, schedule
from app.study.review.due_reviews import Review
from app.study.review.schedule import AGAIN, EASY, GOOD, HARD
from db.models import Attempt, Card, CardEvent
from db.states import CardEventKind, CardState
from db.store import Store

# Shares of the time allowed.
BRISK, SLOW = 0.35, 2.0


@dataclass(frozen=True)
class RatedReview:
    """`rating` is None for a review that was dismissed as a slip."""

    rating: int | None
    events: tuple[str, ...]
    cleared: tuple[str, ...] = ()
    due: date | None = None
    # It was solved, but with help.
    aided: bool = False


def propose(
    study: Study, review: Review, succeeded: bool, seconds: float, *, helped: bool = False
) -> int:
    """Suggest a rating from the verdict, the help that was used and the time taken."""
    if not succeeded:
        return AGAIN
    share = seconds / 60 / review.minutes
    if review.form != "solve":
        return HARD if helped or share > SLOW else GOOD
    with study.reading() as store:
        slips = store.find(Attempt, exercise=review.exercise, day=store.today, having="mistake")
        aided = clearing.was_aided(store, review.exercise)
    if any(attempt.mistake in review.mistakes for attempt in slips):
        return AGAIN
    return HARD if slips or aided or share > SLOW else EASY if share < BRISK else GOOD


def rate(
    study: Study,
    review: Review,
    rating: int,
    *,
    succeeded: bool,
    instead_of: RatedReview | None = None,
    mended: str = "",
) -> RatedReview:
    """No rating clears a mistake unless the review `succeeded` unaided. `mended` names the code."""
    with study.writing() as store:
        _undo(store, instead_of)
        solved = succeeded and review.form != "mend"
        unaided = solved and not clearing.was_aided(store, review.exercise)
        cards = _cards(store, review, everything=unaided and rating > AGAIN)
        # A mistake that was made again just now is already due tomorrow.
        earlier = [card for card in cards if not clearing.is_fresh(store, card)]
        cards, rated = (earlier, rating) if earlier else (cards, AGAIN)
        events = clearing.rate_cards(
            store,
            cards,
            rated,
            form=review.form,
            unaided=unaided,
            cause=mended,
            minutes=review.minutes,
        )
        cleared = tuple(card.title for card, e in zip(cards, events, strict=True) if e.clears)
        still_open = store.find(Card, exercise=review.exercise, state=CardState.OPEN)
        watched = [c for c in still_open if review.form != "mend" or c.mistake in review.mistakes]
        due = min((card.due for card in watched), default=None)
    return RatedReview(
        rated, tuple(event.id for event in events), cleared, due, solved and not unaided
    )


def dismiss(study: Study, review: Review, instead_of: RatedReview | None = None) -> RatedReview:
    """Call the review's mistakes slips. They stay in the book, and no longer come back."""
    codes = [code for code in review.mistakes if code] or [""]
    with study.writing() as store:
        _undo(store, instead_of)
        events = [
            schedule.log(
                store, CardEvent(exercise=review.exercise, mistake=code, kind=CardEventKind.DISMISS)
            )
            for code in codes
        ]
    return RatedReview(None, tuple(event.id for event in events))


def undo(study: Study, rated: RatedReview) -> None:
    with study.writing() as store:
        _undo(store, rated)


def _undo(store: Store, rated: RatedReview | None) -> None:
    for event in store.find(CardEvent, id=rated.events if rated else ()):
        schedule.undo(store, event)


def _cards(store: Store, review: Review, everything: bool) -> list[Card]:
    """An unaided success speaks for every open mistake, due or not."""
    cards = clearing.open_mistakes(store, review.exercise)
    cards = [card for card in cards if everything or card.mistake in review.mistakes]
    if review.form == "solve" or "" in review.mistakes:
        cards.append(clearing.refresher(store, review.exercise))
    return cards
