"""What Today needs to know, in plain SQL: loading SQLAlchemy would double the launch time."""

from datetime import date, timedelta
from typing import NamedTuple

from db.database import Database

# The rows of each table that count as work done on their day.
ACTIVITY = {
    "attempt": "TRUE",
    "answer": "TRUE",
    "run": "current",
    "card_event": "kind = 'review'",
    "journal_entry": "current",
}
# Travel can put today's work on tomorrow's date. Anything later came of a wrong clock.
CLOCK_SLACK = timedelta(days=2)


class DueCard(NamedTuple):
    exercise: str
    mistake: str
    origin: str
    spotted: bool


def active(day: str) -> str:
    """The SQL condition that work was done on `day`, itself an SQL expression."""
    return " OR ".join(
        f"EXISTS (SELECT 1 FROM {table} WHERE day = {day} AND {work})"
        for table, work in ACTIVITY.items()
    )


def streak(db: Database, today: date) -> int:
    """Count the unbroken run of active days that ends today or yesterday."""
    sql = f"""
        WITH RECURSIVE chain(link) AS (
            SELECT :today
            UNION ALL
            SELECT date(link, '-1 day') FROM chain WHERE {active("date(link, '-1 day')")}
        )
        SELECT count(*) - 1 + ({active(":today")}) FROM chain"""
    return int(db.rows(sql, today=today)[0][0])


def active_plan(db: Database) -> str | None:
    found = db.rows("SELECT key FROM bookmark ORDER BY stamp DESC LIMIT 1")
    return found[0][0] if found else None


def bookmark(db: Database, plan: str) -> tuple[str, str]:
    """Return the id and the file name of the day that the learner is on."""
    found = db.rows("SELECT plan_day, file FROM bookmark WHERE key = :plan AND current", plan=plan)
    return found[0] if found else ("", "")


def step_states(db: Database, prefix: str) -> dict[str, str]:
    """Return the state of each marked step whose key starts with `prefix`."""
    sql = "SELECT key, state FROM step_mark WHERE key >= :low AND key < :high AND current"
    return dict(db.rows(sql, low=prefix, high=prefix + "\U0010ffff"))


def recent_marks(db: Database) -> list[tuple[str, str, str, float | None]]:
    """Return key, kind, state and pace, newest first."""
    return db.rows(
        "SELECT key, kind, state, pace FROM step_mark WHERE current ORDER BY stamp DESC LIMIT 150"
    )


def seconds_by_kind(db: Database, day: date) -> dict[str, float]:
    return dict(
        db.rows("SELECT kind, sum(seconds) FROM stint WHERE day = :day GROUP BY 1", day=day)
    )


def seconds_on(db: Database, step: str) -> float:
    return float(db.rows("SELECT total(seconds) FROM stint WHERE step = :step", step=step)[0][0])


def due_cards(db: Database, today: date) -> list[DueCard]:
    """Most forgotten first: recall falls with the time elapsed over the card's stability."""
    sql = """
        SELECT exercise, mistake, origin, spotted FROM card
        WHERE (due <= :today OR reviewed > :doubtful) AND state = 'open'
        ORDER BY (julianday(:today) - julianday(reviewed)) / stability DESC, exercise, mistake"""
    return [DueCard(*row) for row in db.rows(sql, today=today, doubtful=today + CLOCK_SLACK)]


def reviews_done(db: Database, day: date) -> tuple[int, int]:
    """Return how many reviews were done on `day`, and the minutes they were estimated to take."""
    sql = """
        SELECT count(*), total(minutes) FROM card_event AS review
        WHERE kind = 'review' AND day = :day AND minutes > 0
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = review.id)"""
    count, minutes = db.rows(sql, day=day)[0]
    return count, int(minutes)


def days_with_mistakes(db: Database, since: date, before: date) -> dict[str, int]:
    """For each exercise or kind of question, count the days on which it went wrong."""
    sql = """
        SELECT exercise, count(DISTINCT day) FROM card_event
        WHERE kind = 'made' AND day >= :since AND day < :before GROUP BY 1"""
    return dict(db.rows(sql, since=since, before=before))


def tried_between(db: Database, since: date, before: date) -> set[str]:
    sql = """
        SELECT DISTINCT exercise FROM attempt
        WHERE first_try = 1 AND day >= :since AND day < :before"""
    return {name for (name,) in db.rows(sql, since=since, before=before)}
