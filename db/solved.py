"""Which content has ever been solved, found without reading the whole history."""

import json

from db.database import Database


def among(db: Database, names: list[str]) -> set[tuple[str, str]]:
    """Return (exercise, question or experiment; id) for each that was passed, got right or run."""
    sql = """
        SELECT 'exercise', value FROM json_each(:names)
        WHERE EXISTS (SELECT 1 FROM attempt WHERE exercise = value AND status = 'pass')
        UNION SELECT 'experiment', value FROM json_each(:names)
        WHERE EXISTS (SELECT 1 FROM run WHERE experiment = value AND +current)
        UNION SELECT 'question', question FROM answer WHERE "right" """
    return set(db.rows(sql, names=json.dumps(names)))


def problems_logged(db: Database, but: str = "") -> list[str]:
    """Return the names in the journal, oldest first, leaving out the entry whose key is `but`."""
    sql = """
        SELECT exercise FROM journal_entry WHERE +current AND key != :but
        GROUP BY 1 ORDER BY min(created)"""
    return [name for (name,) in db.rows(sql, but=but)]
