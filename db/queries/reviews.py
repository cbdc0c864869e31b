"""The cards that are due, and the reviews that were done."""

from datetime import date, timedelta
from typing import NamedTuple

from db.database import Database

# Travel can put today's work on tomorrow's date. Anything later came of a wrong clock.
CLOCK_SLACK = timedelta(days=2)
# A flashcard's exercise in the review log is this and its key.
FLASHCARD = "card/"
# The aid of a review that shows an exercise's code.
SAW_CODE = "saw-code"


class DueCard(NamedTuple):
    exercise: str
    mistake: str
    origin: str
    mended: bool
    # A review showed its exercise's code that day, so a solve would clear nothing.
    was_shown: bool
    # What a flashcard is about. Empty for any other card.
    flashcard: str


def due_cards(db: Database, today: date) -> list[DueCard]:
    return _cards(db, "due <= :day OR reviewed > :doubtful", today)


def cards_due_on(db: Database, day: date) -> list[DueCard]:
    return _cards(db, "due = :day", day)


def _cards(db: Database, condition: str, day: date) -> list[DueCard]:
    """First those not met since they were made, the latest first; then the most forgotten.

    Recall falls with the time elapsed over a card's stability.
    """
    sql = f"""
        SELECT exercise, mistake, origin, spotted,
            exercise IN (SELECT exercise FROM aid WHERE day = :day AND kind = :saw_code), title
        FROM (
            SELECT exercise, mistake, origin, spotted, '' AS title, day, due, reviewed, stability
            FROM card WHERE state = 'open' AND exercise NOT GLOB :flashcard || '*'
            UNION ALL
            SELECT :flashcard || key, '', '', FALSE,
                iif(about = '', substr(question, 1, 80), about), flashcard.day,
                coalesce(due, date(flashcard.day, '+1 day')), coalesce(reviewed, flashcard.day),
                stability
            FROM flashcard LEFT JOIN card ON exercise = :flashcard || key AND mistake = ''
            WHERE current AND question != '' AND answer != '' AND coalesce(state, 'open') = 'open'
        )
        WHERE {condition}
        ORDER BY iif(reviewed = day AND (mistake != '' OR title != ''), day, '') DESC,
            (julianday(:day) - julianday(reviewed)) / stability DESC, exercise, mistake"""
    doubtful = day + CLOCK_SLACK
    rows = db.rows(sql, day=day, doubtful=doubtful, flashcard=FLASHCARD, saw_code=SAW_CODE)
    return [DueCard(*row) for row in rows]


def count_reviews_done(db: Database, day: date) -> tuple[int, int]:
    """Return how many reviews were done on `day`, and the minutes they were estimated to take."""
    sql = """
        SELECT count(*), total(minutes) FROM card_event AS review
        WHERE kind = 'review' AND day = :day AND minutes > 0
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = review.id)"""
    count, minutes = db.rows(sql, day=day)[0]
    return count, int(minutes)
