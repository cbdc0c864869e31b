"""The problems and the complexity claims in the journal."""

import json
from typing import Any

from db.database import Database

# The latest measurement of the solve that `entry` describes, as JSON without its curves.
MEASUREMENT = """(
    SELECT json_set(measurement, '$.growth', nullif(growth, ''), '$.curves', json_array())
    FROM measured WHERE attempt = entry.attempt ORDER BY stamp DESC LIMIT 1)"""


def problems_logged(db: Database, but: str = "") -> list[str]:
    """Return the names in the journal, oldest first, leaving out the entry whose key is `but`."""
    sql = """
        SELECT exercise FROM journal_entry WHERE +current AND key != :but
        GROUP BY 1 ORDER BY min(created)"""
    return [name for (name,) in db.rows(sql, but=but)]


def claims_measured(db: Database) -> list[tuple[str, dict[str, Any], int]]:
    """Count the journal entries with each pair of a claim and a measurement."""
    sql = f"""
        SELECT complexity, {MEASUREMENT}, count(*)
        FROM journal_entry AS entry WHERE +current AND complexity != '' AND attempt != ''
        GROUP BY 1, 2"""
    return [(claim, json.loads(found), count) for claim, found, count in db.rows(sql) if found]
