"""What a success does to an exercise's cards. Only an unaided one on a later day clears."""

from app.study.review import schedule
from app.study.review.due_reviews import TOO_SLOW
from db.models import Aid, Attempt, Card, CardEvent
from db.queries.reviews import CLOCK_SLACK
from db.states import CardEventKind, CardState
from db.store import Store


def open_mistakes(store: Store, exercise: str) -> list[Card]:
    return store.find(Card, exercise=exercise, state=CardState.OPEN, having="mistake")


def rate_cards(
    store: Store,
    cards: list[Card],
    rating: int,
    *,
    form: str,
    unaided: bool,
    cause: str = "",
    minutes: int = 0,
) -> list[CardEvent]:
    """Log one review of `cards`. Its minutes are charged once."""
    return [
        schedule.log(
            store,
            CardEvent(
                exercise=card.exercise,
                mistake=card.mistake,
                kind=CardEventKind.REVIEW,
                form=form,
                cause=cause,
                rating=rating,
                clears=unaided and rating > schedule.AGAIN and _can_clear(store, card, form),
                text=card.cause,
                minutes=minutes if card is cards[0] else 0,
            ),
        )
        for card in cards
    ]


def clear_earlier_mistakes(store: Store, exercise: str, form: str, cause: str) -> tuple[str, ...]:
    """Credit an unaided success outside a review. Return the titles of the mistakes it cleared."""
    earlier = [card for card in open_mistakes(store, exercise) if _can_clear(store, card, form)]
    rate_cards(store, earlier, schedule.GOOD, form=form, unaided=True, cause=cause)
    return tuple(card.title for card in earlier)


def for_pass(store: Store, attempt: Attempt) -> tuple[str, ...]:
    name = attempt.exercise
    cleared = () if attempt.aided else clear_earlier_mistakes(store, name, "solve", attempt.id)
    card = refresher(store, name)
    if not open_mistakes(store, name) and card.reviewed != store.today:
        clean = card.reviewed is None and not store.count(Aid, exercise=name)
        rating = schedule.HARD if attempt.aided else schedule.EASY if clean else schedule.GOOD
        rate_cards(store, [card], rating, form="solve", unaided=False, cause=attempt.id)
    return cleared


def refresher(store: Store, exercise: str) -> Card:
    """The card that brings the exercise itself back, whether or not it has been stored yet."""
    fresh = Card(exercise=exercise, mistake="", day=store.today, due=store.today)
    return store.card(exercise, "") or fresh


def was_aided(store: Store, exercise: str) -> bool:
    return store.count(Aid, exercise=exercise, day=store.today) > 0


def is_fresh(store: Store, card: Card) -> bool:
    """Made today. One dated well into the future was made under a wrong clock, and is not."""
    return bool(card.mistake) and store.today <= card.day <= store.today + CLOCK_SLACK


def _can_clear(store: Store, card: Card, form: str) -> bool:
    # A pass says that code is right. Only its measurement says that it is no longer too slow.
    unproven = form == ("solve" if card.mistake == TOO_SLOW else "measured")
    return bool(card.mistake) and not is_fresh(store, card) and not unproven
