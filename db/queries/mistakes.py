"""Which mistakes were made or cleared, when, and how often."""

from datetime import date

from db.database import Database


def days_with_mistakes(db: Database, since: date, before: date) -> dict[str, int]:
    """For each exercise or kind of question, count the days on which it went wrong."""
    sql = """
        SELECT exercise, count(DISTINCT day) FROM card_event
        WHERE kind = 'made' AND day >= :since AND day < :before GROUP BY 1"""
    return dict(db.rows(sql, since=since, before=before))


def with_open_mistakes(db: Database) -> set[str]:
    sql = "SELECT exercise FROM card WHERE state = 'open' AND mistake != ''"
    return {exercise for (exercise,) in db.rows(sql)}


def mistakes_made(db: Database, since: date) -> list[tuple[str, str]]:
    return _mistakes(db, "event.kind = 'made'", since)


def mistakes_cleared(db: Database, since: date) -> list[tuple[str, str]]:
    return _mistakes(db, "event.kind = 'review' AND clears AND state = 'cleared'", since)


def _mistakes(db: Database, condition: str, since: date) -> list[tuple[str, str]]:
    """Return exercise and title, each mistake once, leaving out what was undone or dismissed."""
    sql = f"""
        SELECT exercise, title FROM card_event AS event CROSS JOIN card USING (exercise, mistake)
        WHERE {condition} AND event.day >= :since AND state != 'dismissed'
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = event.id)
        GROUP BY +exercise, +mistake ORDER BY min(event.stamp)"""
    return db.rows(sql, since=since)


def times_made(db: Database, since: str, until: str) -> dict[str, int]:
    """Count each mistake once for each exercise and day on which it was made."""
    sql = """
        SELECT mistake, count(DISTINCT exercise || day) FROM card_event AS made
        WHERE kind = 'made' AND day BETWEEN :since AND :until
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = made.id)
        GROUP BY 1"""
    return dict(db.rows(sql, since=since, until=until))


def mistake_spread(db: Database) -> list[tuple[str, str, int, str]]:
    """Return code, title, total count and exercises (one a line), the most widespread first."""
    return db.rows("""
        SELECT mistake, max(title), sum(count), group_concat(exercise, char(10)) FROM card
        WHERE mistake != '' AND state != 'dismissed'
        GROUP BY 1 ORDER BY count(*) DESC, 3 DESC, 1""")


def recurring(db: Database, since: date, before: date) -> list[str]:
    """Return the three named mistakes that were made in the most exercises, two at least."""
    sql = """
        SELECT mistake FROM card_event AS made
        WHERE kind = 'made' AND day >= :since AND day < :before AND mistake != 'other'
          AND NOT EXISTS (SELECT 1 FROM card_event WHERE cause = made.id)
        GROUP BY 1 HAVING count(DISTINCT exercise) > 1
        ORDER BY count(DISTINCT exercise) DESC, 1 LIMIT 3"""
    return [code for (code,) in db.rows(sql, since=since, before=before)]
