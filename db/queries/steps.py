"""Bookmarks in plans, and the marks and times of their steps."""

from datetime import date

from db.database import Database


def latest_plan(db: Database) -> str | None:
    found = db.rows("SELECT key FROM bookmark ORDER BY stamp DESC LIMIT 1")
    return found[0][0] if found else None


def bookmarked_day(db: Database, plan: str) -> tuple[str, str]:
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


def seconds_on(db: Database, step: str) -> float:
    return float(db.rows("SELECT total(seconds) FROM stint WHERE step = :step", step=step)[0][0])


def first_day_on(db: Database, step: str) -> date | None:
    """Return the study day on which a step was first timed or marked."""
    sql = """
        SELECT min(day) FROM (
            SELECT day FROM stint WHERE step = :step
            UNION ALL SELECT day FROM step_mark WHERE key = :step
        )"""
    day = db.rows(sql, step=step)[0][0]
    return date.fromisoformat(day) if day else None
