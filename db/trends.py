"""Counts behind the question "is this mistake getting rarer?"."""

from db.database import Database


def recent_working_days(db: Database, count: int) -> list[str]:
    """Return the latest days on which a mistake could have been made, newest first."""
    sql = """
        SELECT * FROM (SELECT DISTINCT day FROM attempt ORDER BY day DESC LIMIT :count)
        UNION SELECT * FROM (SELECT DISTINCT day FROM answer ORDER BY day DESC LIMIT :count)
        ORDER BY 1 DESC LIMIT :count"""
    return [day for (day,) in db.rows(sql, count=count)]


def times_made(db: Database, since: str, until: str) -> dict[str, int]:
    """Count each mistake once for each exercise and day on which it was made."""
    sql = """
        SELECT mistake, count(DISTINCT exercise || day) FROM card_event AS made
        WHERE kind = 'made' AND day BETWEEN :since AND :until
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = made.id)
        GROUP BY 1"""
    return dict(db.rows(sql, since=since, until=until))


def spread(db: Database) -> list[tuple[str, str, int, str]]:
    """Return code, title, total count and exercises (one a line), the most widespread first."""
    return db.rows("""
        SELECT mistake, max(title), sum(count), group_concat(exercise, char(10)) FROM card
        WHERE mistake != '' AND state != 'dismissed'
        GROUP BY 1 ORDER BY count(*) DESC, 3 DESC, 1""")
