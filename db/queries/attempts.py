"""What has been tried and solved: exercises, questions and experiments."""

import json
from datetime import date

from db.database import Database


def tried_between(db: Database, since: date, before: date) -> set[str]:
    sql = """
        SELECT DISTINCT exercise FROM attempt
        WHERE first_try = 1 AND day >= :since AND day < :before"""
    return {name for (name,) in db.rows(sql, since=since, before=before)}


def first_tries_by_day(db: Database, until: date) -> list[tuple[date, int, int]]:
    """Return each day with how many first tries passed and how many there were, oldest first."""
    sql = """
        SELECT day, sum(status = 'pass'), count(*) FROM attempt
        WHERE first_try = 1 AND day <= :until GROUP BY 1 ORDER BY 1"""
    rows = db.rows(sql, until=until)
    return [(date.fromisoformat(day), passed, tried) for day, passed, tried in rows]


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


def ever_solved(db: Database, names: list[str]) -> set[tuple[str, str]]:
    """Return (exercise, question or experiment; id) for each that was passed, got right or run."""
    sql = """
        SELECT 'exercise', value FROM json_each(:names)
        WHERE EXISTS (SELECT 1 FROM attempt WHERE exercise = value AND status = 'pass')
        UNION SELECT 'experiment', value FROM json_each(:names)
        WHERE EXISTS (SELECT 1 FROM run WHERE experiment = value AND +current)
        UNION SELECT 'question', question FROM answer WHERE "right" """
    return set(db.rows(sql, names=json.dumps(names)))
