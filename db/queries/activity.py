"""The days on which work was done, and the time spent."""

from datetime import date

from db.database import Database

# The rows of each table that count as work done on their day.
ACTIVITY = {
    "attempt": "TRUE",
    "answer": "TRUE",
    "run": "current",
    "card_event": "kind = 'review'",
    "journal_entry": "current",
}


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


def active_days(db: Database, until: date) -> list[date]:
    """Return the days that count towards a streak, oldest first."""
    # Stepping from one to the next reads an index entry for each day, where DISTINCT reads all.
    later = " UNION ALL ".join(
        f"SELECT min(day) AS next FROM {table} WHERE day > link AND {work}"
        for table, work in ACTIVITY.items()
    )
    sql = f"""
        WITH RECURSIVE chain(link) AS (
            SELECT ''
            UNION ALL
            SELECT CASE WHEN {active("date(link, '+1 day')")} THEN date(link, '+1 day')
                        ELSE (SELECT min(next) FROM ({later})) END
            FROM chain WHERE link < :until
        )
        SELECT link FROM chain WHERE link > '' AND link <= :until ORDER BY 1"""
    rows = db.rows(sql, until=until)
    return [date.fromisoformat(day) for (day,) in rows]


def days_with_work(db: Database, since: date, until: date) -> list[date]:
    """Journal entries and runs that were deleted are no longer work."""
    selects = (
        f"SELECT day FROM {table} WHERE day BETWEEN :since AND :until AND {work}"
        for table, work in ACTIVITY.items()
    )
    found = db.rows(" UNION ".join(selects) + " ORDER BY 1", since=since, until=until)
    return [date.fromisoformat(day) for (day,) in found]


def recent_working_days(db: Database, count: int) -> list[str]:
    """Return the latest days on which a mistake could have been made, newest first."""
    sql = """
        SELECT * FROM (SELECT DISTINCT day FROM attempt ORDER BY day DESC LIMIT :count)
        UNION SELECT * FROM (SELECT DISTINCT day FROM answer ORDER BY day DESC LIMIT :count)
        ORDER BY 1 DESC LIMIT :count"""
    return [day for (day,) in db.rows(sql, count=count)]


def seconds_by_kind(db: Database, day: date) -> dict[str, float]:
    return dict(
        db.rows("SELECT kind, sum(seconds) FROM stint WHERE day = :day GROUP BY 1", day=day)
    )


def seconds_by_day(db: Database, since: date, until: date) -> dict[date, float]:
    sql = "SELECT day, total(seconds) FROM stint WHERE day BETWEEN :since AND :until GROUP BY 1"
    return {date.fromisoformat(day): sum_ for day, sum_ in db.rows(sql, since=since, until=until)}
