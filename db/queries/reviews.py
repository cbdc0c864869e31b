"""The cards that are due, and the reviews that were done."""

from datetime import date, timedelta
from typing import NamedTuple

from db.database import Database

# Travel can put today's work on tomorrow's date. Anything later came of a wrong clock.
CLOCK_SLACK = timedelta(days=2)


class DueCard(NamedTuple):
    exercise: str
    mistake: str
    origin: str
    spotted: bool


def due_cards(db: Database, today: date) -> list[DueCard]:
    """Most forgotten first: recall falls with the time elapsed over the card's stability."""
    sql = """
        SELECT exercise, mistake, origin, spotted FROM card
        WHERE (due <= :today OR reviewed > :doubtful) AND state = 'open'
        ORDER BY (julianday(:today) - julianday(reviewed)) / stability DESC, exercise, mistake"""
    return [DueCard(*row) for row in db.rows(sql, today=today, doubtful=today + CLOCK_SLACK)]


def cards_due_on(db: Database, day: date) -> list[DueCard]:
    sql = """
        SELECT exercise, mistake, origin, spotted FROM card WHERE due = :day AND state = 'open'
        ORDER BY stability, exercise, mistake"""
    return [DueCard(*row) for row in db.rows(sql, day=day)]


def count_reviews_done(db: Database, day: date) -> tuple[int, int]:
    """Return how many reviews were done on `day`, and the minutes they were estimated to take."""
    sql = """
        SELECT count(*), total(minutes) FROM card_event AS review
        WHERE kind = 'review' AND day = :day AND minutes > 0
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = review.id)"""
    count, minutes = db.rows(sql, day=day)[0]
    return count, int(minutes)
