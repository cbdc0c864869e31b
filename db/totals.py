"""The sums behind Progress and the day's summary, in plain SQL."""

from datetime import date

from db.database import Database
from db.glance import ACTIVITY, DueCard, active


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


def seconds_by_day(db: Database, since: date, until: date) -> dict[date, float]:
    sql = "SELECT day, total(seconds) FROM stint WHERE day BETWEEN :since AND :until GROUP BY 1"
    return {date.fromisoformat(day): sum_ for day, sum_ in db.rows(sql, since=since, until=until)}


def first_tries(db: Database, until: date) -> list[tuple[date, int, int]]:
    """Return each day with how many first tries passed and how many there were, oldest first."""
    sql = """
        SELECT day, sum(status = 'pass'), count(*) FROM attempt
        WHERE first_try = 1 AND day <= :until GROUP BY 1 ORDER BY 1"""
    rows = db.rows(sql, until=until)
    return [(date.fromisoformat(day), passed, tried) for day, passed, tried in rows]


def claims(db: Database) -> list[tuple[str, str, int]]:
    """Count the journal entries with each pair of claimed and measured growth."""
    sql = """
        SELECT complexity, (
            SELECT growth FROM measured WHERE attempt = entry.attempt ORDER BY stamp DESC LIMIT 1
        ), count(*)
        FROM journal_entry AS entry WHERE +current AND complexity != '' AND attempt != ''
        GROUP BY 1, 2"""
    return [row for row in db.rows(sql) if row[1]]


def solved_twice(db: Database, exercise: str) -> bool | None:
    """Was it passed unaided on two days? None if it was never tried."""
    unaided = "FROM attempt WHERE exercise = :exercise AND status = 'pass' AND NOT aided"
    sql = f"""
        SELECT EXISTS (
            SELECT 1 {unaided} AND +day > (SELECT day {unaided} ORDER BY stamp LIMIT 1)
        ) WHERE EXISTS (SELECT 1 FROM attempt WHERE exercise = :exercise)"""
    found = db.rows(sql, exercise=exercise)
    return bool(found[0][0]) if found else None


def answered_twice(db: Database) -> dict[str, bool]:
    """For each kind of question that was tried: was it answered rightly on two days?"""
    right = 'FROM answer WHERE question = kind AND "right"'
    sql = f"""
        SELECT kind, (SELECT min(day) {right} = 1) < (SELECT max(day) {right} = 1)
        FROM (SELECT DISTINCT question AS kind FROM answer)"""
    return {question: bool(twice) for question, twice in db.rows(sql)}


def with_open_mistakes(db: Database) -> set[str]:
    sql = "SELECT exercise FROM card WHERE state = 'open' AND mistake != ''"
    return {exercise for (exercise,) in db.rows(sql)}


def cards_due_on(db: Database, day: date) -> list[DueCard]:
    sql = """
        SELECT exercise, mistake, origin, spotted FROM card WHERE due = :day AND state = 'open'
        ORDER BY stability, exercise, mistake"""
    return [DueCard(*row) for row in db.rows(sql, day=day)]


def first_day_on(db: Database, step: str) -> date | None:
    """Return the study day on which a step was first timed or marked."""
    sql = """
        SELECT min(day) FROM (
            SELECT day FROM stint WHERE step = :step
            UNION ALL SELECT day FROM step_mark WHERE key = :step
        )"""
    day = db.rows(sql, step=step)[0][0]
    return date.fromisoformat(day) if day else None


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
