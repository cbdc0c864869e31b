"""The problems and the complexity claims in the journal."""

from db.database import Database


def problems_logged(db: Database, but: str = "") -> list[str]:
    """Return the names in the journal, oldest first, leaving out the entry whose key is `but`."""
    sql = """
        SELECT exercise FROM journal_entry WHERE +current AND key != :but
        GROUP BY 1 ORDER BY min(created)"""
    return [name for (name,) in db.rows(sql, but=but)]


def claims_measured(db: Database) -> list[tuple[str, str, int]]:
    """Count the journal entries with each pair of claimed and measured growth."""
    sql = """
        SELECT complexity, (
            SELECT growth FROM measured WHERE attempt = entry.attempt ORDER BY stamp DESC LIMIT 1
        ), count(*)
        FROM journal_entry AS entry WHERE +current AND complexity != '' AND attempt != ''
        GROUP BY 1, 2"""
    return [row for row in db.rows(sql) if row[1]]
